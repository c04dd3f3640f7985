import { expect, test } from "vitest";
import { SHAPES } from "../../../tests/support/planted-bugs.ts";
import { problemFrom } from "../../../tests/support/problem-from-text.ts";
import { generatedInputs } from "../cases/generated-inputs.ts";
import { isSmaller, rankOf } from "./order.ts";
import { shrink } from "./shrink.ts";

/** Bounded by tries and not by time, so that a busy machine changes nothing. A warm process makes about as many in 2 s. */
const MAX_TRIES = 4000;

test("planted bugs are all caught, and shrink to the true minimum from the first and from the largest failing case", async () => {
  const misses = [];
  let count = 0;
  for (const { spec, domain, bugs } of Object.values(SHAPES)) {
    const problem = problemFrom(spec);
    const suite = [...generatedInputs(problem, "kata")].map(({ input }) => input);
    const candidates = domain();
    for (const [name, fails] of Object.entries(bugs)) {
      count++;
      const failing = suite.filter(fails);
      expect(failing.length, `${name} is caught`).toBeGreaterThan(0);
      const least = candidates
        .filter(fails)
        .map((input) => rankOf(problem, input))
        .reduce((a, b) => (isSmaller(b, a) ? b : a));
      const largest = failing.reduce((a, b) => (rankOf(problem, b).size > rankOf(problem, a).size ? b : a));
      for (const start of [failing[0], largest]) {
        let tries = 0;
        const { input } = await shrink(
          problem,
          start,
          async (tried) => ++tries > 0 && fails(tried),
          () => tries > MAX_TRIES,
        );
        const reached = rankOf(problem, input);
        expect(fails(input)).toBe(true);
        // Inputs that differ only in their text, such as mirror images, are equally small.
        if (isSmaller({ ...least, text: "" }, { ...reached, text: "" }))
          misses.push(`${name}: ${reached.text} instead of ${least.text}`);
      }
    }
  }
  expect(count).toBeGreaterThanOrEqual(20);
  expect(misses).toEqual([]);
});
