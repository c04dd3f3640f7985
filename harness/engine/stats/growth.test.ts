import { describe, expect, it } from "vitest";
import { fitGrowth } from "./growth.ts";
import { worstCurve } from "./worst-curve.ts";

const DOUBLING = Array.from({ length: 16 }, (_, index) => 2 ** (index + 1));
const WOBBLE = [1, 1.08, 0.95, 1.03, 0.92, 1.06, 0.98];

/** A nanosecond a step, on top of the cost of a call, with a fixed wobble. */
function curve(steps, sizes = DOUBLING, fixedMs = 5e-5) {
  return sizes.map((size, index) => ({ size, ms: (fixedMs + steps(size) * 1e-6) * WOBBLE[index % WOBBLE.length] }));
}
const pointsOf = (microseconds) =>
  Object.entries(microseconds).map(([size, us]) => ({ size: Number(size), ms: us / 1000 }));

describe("fitGrowth", () => {
  it.each([
    ["1", () => 1, "1 or log n"],
    ["log n", (n) => 10 * Math.log2(n), "1 or log n"],
    ["√n", (n) => 100 * Math.sqrt(n), "less than n"],
    ["n", (n) => n, "n or n log n"],
    ["n log n", (n) => n * Math.log2(n), "n or n log n"],
    ["n√n", (n) => n ** 1.5, "inconclusive"],
    ["n²", (n) => n ** 2 + 20 * n, "n²"],
    ["n³", (n) => n ** 3, "n³"],
    ["n⁶", (n) => n ** 6, "inconclusive"],
  ])("labels %s", (_, steps, label) => {
    expect(fitGrowth(curve(steps)).label).toBe(label);
  });

  it("gives the exponent", () => {
    expect(fitGrowth(curve((n) => n ** 2)).exponent).toBeCloseTo(2, 1);
  });

  it("tells an exponential from a power, over a few small sizes", () => {
    const sizes = [1, 2, 4, 8, 11, 13, 16, 19, 21, 23];
    expect(fitGrowth(curve((n) => 1.6 ** n, sizes)).label).toBe("exponential");
    expect(fitGrowth(curve((n) => n ** 4, sizes)).label).toBe("n⁴");
  });

  it("sees growth under a fixed cost, and does not call that cost constant time", () => {
    expect(fitGrowth(curve((n) => n ** 2, DOUBLING, 2)).label).toBe("n²");
    expect(fitGrowth(curve((n) => n, DOUBLING, 40)).label).toBe("inconclusive");
  });

  it("gives no label to too few sizes, a bend, or scatter", () => {
    expect(fitGrowth(curve((n) => n ** 2, [100, 200, 400, 800])).label).toBe("inconclusive");
    expect(fitGrowth(curve((n) => (n <= 16_384 ? n : n ** 2.2 / 16_384 ** 1.2))).label).toBe("inconclusive");
    expect(fitGrowth(curve((n) => n * [1, 5, 0.3][Math.log2(n) % 3])).label).toBe("inconclusive");
    expect(fitGrowth([]).label).toBe("inconclusive");
  });

  it("believes a higher term that takes over late and holds", () => {
    expect(fitGrowth(curve((n) => n ** 2 + 4000 * n)).label).toBe("n²");
  });

  it("passes over disturbed times at the smallest sizes", () => {
    const queens = { 1: 20.4, 2: 14.2, 3: 9.45, 4: 6.45, 5: 27.1, 6: 43, 7: 118, 8: 298, 9: 1380 };
    expect(fitGrowth(pointsOf(queens)).label).toBe("exponential");
  });

  it("does not take the clock's own cost on ever shorter batches for linear growth", () => {
    const search = curve((n) => n / 50).map((point) => ({ ...point, isBound: point.size > 2000 }));
    expect(fitGrowth(search).label).toBe("less than n");
  });

  it("does not take a leap in the heap's cost for a higher power", () => {
    const board = {
      4: 1.5,
      24: 2.76,
      48: 5.76,
      98: 12,
      196: 33.8,
      390: 96.1,
      782: 344,
      1104: 694,
      1562: 2290,
      2210: 2580,
      3126: 34_100,
    };
    const coarser = {
      12: 1.88,
      24: 4.32,
      48: 6.59,
      98: 11.4,
      196: 30.4,
      390: 95.9,
      782: 371,
      1562: 1510,
      3126: 105_000,
    };
    expect([board, coarser].map((times) => fitGrowth(pointsOf(times)).label)).toEqual(["n²", "n²"]);
  });
});

describe("worstCurve", () => {
  const fitted = (steps) => ({ points: curve(steps), growth: fitGrowth(curve(steps)) });
  const linear = fitted((n) => n);

  it("takes the steepest, even where it is not yet the slowest", () => {
    const quadratic = fitted((n) => n ** 2 / 10);
    expect(worstCurve([fitted((n) => 1e5 * n), quadratic, linear])).toBe(quadratic);
  });

  it("does not let a label hide a worse curve that has none", () => {
    const between = fitted((n) => n ** 1.55);
    expect(worstCurve([linear, between])).toBe(between);
  });

  it("outvotes one unlucky fit of the same curve", () => {
    const unlucky = { ...linear, growth: { exponent: 1.7, label: "n²" } };
    expect(worstCurve([linear, unlucky, { ...linear }]).growth.label).toBe("n or n log n");
  });
});
