export const FAILING_VERDICTS = [
  "wrong-answer",
  "time-limit",
  "memory-limit",
  "output-limit",
  "runtime-error",
  "compile-error",
] as const;

export type FailingVerdict = (typeof FAILING_VERDICTS)[number];

/** The last three are never the solution's fault. */
export type Verdict = "accepted" | FailingVerdict | "skipped" | "missing" | "judge-error";

/** Per case. */
export interface Limits {
  timeMs: number;
  memoryBytes: number;
  outputBytes: number;
}

export const ISOLATION_LEVELS = ["sandbox", "user", "process"] as const;
export type IsolationLevel = (typeof ISOLATION_LEVELS)[number];

/** Whether a solution is called, or run with the case on its standard input. */
export type Mode = "function" | "program";

/** Something a solution did wrong. */
export interface Fault {
  verdict: FailingVerdict;
  message: string;
  /** In the solution's own file. */
  line?: number | undefined;
}

export function verdictWords(verdict: string): string {
  return verdict.replaceAll("-", " ");
}
