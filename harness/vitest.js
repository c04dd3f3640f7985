import { expect, test } from "vitest";
import { judge } from "./index.js";

/** The judge stops a solution by itself, so this only has to outlast a slow compiler on a busy machine. */
const TIMEOUT_MS = 10 * 60 * 1000;

expect.extend({
  /** @param {string} file @param {string | import("./index.js").Problem} problem @param {import("./index.js").JudgeOptions} [options] */
  async toSolve(file, problem, options) {
    const result = await judge(problem, file, options);
    const pass = result.verdict === "accepted";
    const message = pass
      ? `${result.solution} solves ${result.problem}, but was expected not to`
      : `${result.solution} does not solve ${result.problem}: ${result.report}\n`;
    return { pass, message: () => message };
  },
});

/** @type {typeof import("./vitest.js").testSolution} */
export const testSolution = (problem, file, options) => {
  const name = `${file} solves ${typeof problem === "string" ? problem : problem.id}`;
  test(name, { timeout: TIMEOUT_MS }, () => expect(file).toSolve(problem, options));
};
