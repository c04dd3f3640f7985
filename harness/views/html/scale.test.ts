import fc from "fast-check";
import { expect, test } from "vitest";
import { linearScale, logScale } from "./scale.ts";

const amount = fc.double({ min: 1e-7, max: 1e9, noNaN: true });

function expectToHold(scale, values) {
  expect(scale.ticks.length).toBeGreaterThan(0);
  expect(scale.ticks.length).toBeLessThanOrEqual(7);
  for (const value of [...values, ...scale.ticks]) expect(Math.abs(scale.at(value) - 60)).toBeLessThan(50.001);
}

test("every value and tick is drawn inside the chart, also when there are none, one or a zero", () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(amount, fc.constantFrom(0, 8))), amount, (values, most) => {
      expectToHold(logScale(values, [110, 10]), values);
      expectToHold(linearScale(most, [10, 110]), [0, most]);
    }),
    { seed: 1 },
  );
});

test("equal factors are equally far apart on a log scale, and equal amounts on a linear one", () => {
  const [log, linear] = [logScale([1, 1000], [0, 300]), linearScale(256, [0, 600])];
  const placed = ({ ticks, at }) => ticks.map((tick) => `${tick} at ${Math.round(at(tick))}`);
  expect(placed(log)).toEqual(["1 at 0", "10 at 100", "100 at 200", "1000 at 300"]);
  expect(placed(linear).slice(-3)).toEqual(["200 at 400", "250 at 500", "300 at 600"]);
});
