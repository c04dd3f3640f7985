import fc from "fast-check";
import { expect, test } from "vitest";
import { arbitrarySpec } from "../../../tests/support/arbitrary-spec.ts";
import { problemFrom } from "../../../tests/support/problem-from-text.ts";
import { runs } from "../../../tests/support/sample.ts";
import { encodeInput } from "../../problem/types/payload.ts";
import { inputAtScale } from "../cases/family.ts";
import { seededRandom } from "../cases/random.ts";
import { isSmaller, rankOf } from "./order.ts";
import { shrink } from "./shrink.ts";

test("every shrink is valid and smaller, and the last one is the result", async () => {
  let shrinks = 0;
  await fc.assert(
    fc.asyncProperty(arbitrarySpec, fc.nat(), async ({ text, holds }, seed) => {
      const problem = problemFrom(text);
      const start = inputAtScale(problem, undefined, seededRandom(seed), 9);
      const untouched = encodeInput(problem.task, start);
      let best = start;
      let tries = 0;
      const fails = async (input, payload) => {
        tries++;
        expect(holds(input), payload).toBe(true);
        expect(isSmaller(rankOf(problem, input), rankOf(problem, best))).toBe(true);
        if (!seededRandom(seed, payload).bool(0.2)) return false;
        best = input;
        shrinks++;
        return true;
      };
      expect((await shrink(problem, start, fails, () => tries > 150)).input).toBe(best);
      expect(encodeInput(problem.task, start)).toBe(untouched);
    }),
    { seed: 20_260_101, numRuns: runs(25, 60), endOnFailure: true },
  );
  expect(shrinks).toBeGreaterThan(100);
});

test("it says when it stopped early", async () => {
  const problem = problemFrom("function: f\nparams: { a: { type: list, items: int } }\nreturns: int");
  let hasGained = false;
  const fails = async ({ a }) => {
    hasGained = a.includes(8);
    return hasGained;
  };
  expect(await shrink(problem, { a: [5, 6, 7, 8] }, fails, () => hasGained)).toEqual({
    input: { a: [8] },
    stoppedEarly: true,
  });
  expect((await shrink(problem, { a: [5, 6, 7, 8] }, fails, () => false)).stoppedEarly).toBe(false);
});
