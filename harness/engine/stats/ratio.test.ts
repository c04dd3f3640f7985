import { describe, expect, it } from "vitest";
import { scatter } from "./noise.ts";
import { pairedRatio, rank } from "./ratio.ts";

const BASE = [10, 11, 9.5, 10.2, 10.4, 9.9];
const times = (factors) => BASE.map((ms, index) => ms * factors[index]);

describe("pairedRatio", () => {
  it("gives the t interval of the log ratios", () => {
    // The logs have mean 0.4 and standard error 0.1 / √3, and t is 4.3027 at two degrees of freedom.
    const { ratio, interval } = pairedRatio([0.3, 0.4, 0.5].map(Math.exp), [1, 1, 1]);
    expect(ratio).toBeCloseTo(1.4918, 4);
    expect(interval[0]).toBeCloseTo(1.1637, 3);
    expect(interval[1]).toBeCloseTo(1.9125, 3);
  });

  it("cancels drift that both sides share", () => {
    const { interval, isSlower } = pairedRatio([12, 24, 48], [10, 20, 40]);
    expect(interval.map((end) => end.toFixed(6))).toEqual(["1.200000", "1.200000"]);
    expect(isSlower).toBe(true);
  });

  it("does not call a sure but tiny difference slower", () => {
    const { interval, isSlower } = pairedRatio(times([1.03, 1.031, 1.029, 1.03, 1.032, 1.028]), BASE);
    expect(interval[0]).toBeGreaterThan(1);
    expect(isSlower).toBe(false);
  });

  it("is not fooled by one process that ran slowly all its life", () => {
    expect(pairedRatio(times([1, 1.02, 2.9, 0.99, 1.01, 1]), BASE).isSlower).toBe(false);
  });
});

describe("rank", () => {
  const twin = times([1.04, 0.97, 1.05, 1, 0.98, 1.03]);
  const slow = times([1.5, 1.45, 1.6, 1.52, 1.41, 1.55]);

  it("names a winner only when all the others are slower", () => {
    expect(rank([slow, BASE]).map(({ standing }) => standing)).toEqual(["slower", "fastest"]);
    expect(rank([twin, slow, BASE]).map(({ standing }) => standing)).toEqual(["tied", "slower", "tied"]);
  });

  it.each([1e-5, 1e3])("ranks times near %d ms over very many processes", (ms) => {
    const [behind, leader] = rank([2 * ms, ms].map((time) => new Array(500).fill(time)));
    expect([behind.standing, leader.standing]).toEqual(["slower", "fastest"]);
    expect(leader.ms / ms).toBeCloseTo(1, 6);
  });

  it("gives times whose quotient is the ratio", () => {
    const [behind, leader] = rank([slow, BASE]);
    expect(leader).toMatchObject({ ratio: 1, interval: [1, 1] });
    expect(behind.ms / leader.ms).toBeCloseTo(behind.ratio, 10);
  });
});

it("measures scatter by the typical repeat, not the stray one", () => {
  expect(scatter([[10, 11, 9, 10.5, 80]])).toBeCloseTo(0.5 / 10.5);
  expect(scatter([[10, 20, 30]])).toBe(0.5);
});
