// Every name here is a promise to users. It is a declaration file so that their compilers need not check the harness.
import type { Input, Value } from "../problem/model/value.ts";
import type { IsolationLevel, Verdict } from "../problem/model/verdict.ts";

export interface Problem {
  id: string;
  title: string;
  /** Markdown. */
  statement: string;
  examples: { input: Input; output?: Value | undefined }[];
  /** The workspace that it was loaded from, which is also where it is judged. */
  root: string;
}

export interface LoadOptions {
  /** The workspace. Left out, the nearest folder upward with `problems/` or `solutions/`. */
  root?: string | undefined;
}

/** As the command's flags of the same names. */
export interface JudgeOptions extends LoadOptions {
  seed?: string | undefined;
  timeLimitMs?: number | undefined;
  timeScale?: number | undefined;
  memoryBytes?: number | undefined;
  isolation?: IsolationLevel | "auto" | undefined;
}

export interface Failure {
  /** Where it first failed. The values are of the smallest failing input found. */
  case?: string | undefined;
  shrunk: boolean;
  input?: Input | undefined;
  expected?: Value | undefined;
  actual?: Value | undefined;
  message: string;
  line?: number | undefined;
  printed: string;
  /** The spec's `unresolved` constraints, if the input was generated and so may break one. */
  mayBreak?: string[] | undefined;
  /** Of an interactive problem: lines that start with `<` from the interactor, and with `>` from the solution. */
  dialogue?: string[] | undefined;
}

/** An item of `results` in `kata run --reporter json`, and its `report`. */
export interface Result {
  problem: string;
  solution: string;
  language: string;
  isolation: IsolationLevel;
  verdict: Verdict;
  /** Whether the verdict is `accepted`, or the one that the spec's `expect` names for this file. */
  ok: boolean;
  score: number;
  maxScore: number;
  groups: { name: string; verdict: Verdict; score: number; maxScore: number }[];
  cases: { name: string; group: string; verdict: Verdict; cpuMs: number }[];
  failure?: Failure | undefined;
  /** The outcome and any failure, as text for a person. */
  report: string;
}

export declare function loadProblem(id: string, options?: LoadOptions): Promise<Problem>;

/**
 * A solution's faults are verdicts. It rejects when there can be no verdict: for an unknown problem, a missing file or
 * toolchain, or a broken spec, hook or reference. `file` is a path, or a name in `solutions/<id>/`.
 */
export declare function judge(problem: string | Problem, file: string, options?: JudgeOptions): Promise<Result>;

/** `kata compare --reporter json`, with the solutions in the same order. What was not measured is null. */
export interface Comparison {
  problem: string;
  solutions: {
    solution: string;
    verdict: Verdict;
    medianMs: number | null;
    /** To the fastest. */
    ratio: number | null;
    ratioInterval: [low: number, high: number] | null;
    standing: "fastest" | "tied" | "slower" | null;
    memoryBytes: number | null;
    growth: { exponent: number; label: string } | null;
  }[];
  warnings: string[];
}

export interface CompareOptions extends JudgeOptions {
  /** About how long to take in all. Left out, about two seconds for each solution. */
  durationMs?: number | undefined;
}

/** Judges the files, and times those that are right. It rejects as `judge` does. */
export declare function compare(
  problem: string | Problem,
  files: string[],
  options?: CompareOptions,
): Promise<Comparison>;
