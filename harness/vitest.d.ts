import "vitest";
import type { JudgeOptions, Problem } from "./index.js";

/** Adds a test that the file solves the problem, with a timeout that suits a judge. */
export declare function testSolution(problem: string | Problem, file: string, options?: JudgeOptions): void;

declare module "vitest" {
  // biome-ignore lint/suspicious/noExplicitAny: it must repeat vitest's own declaration
  interface Matchers<T = any> {
    /** Judges the file at this path. Await it. A failure shows the smallest failing input. */
    toSolve(problem: string | Problem, options?: JudgeOptions): Promise<void>;
  }
}
