import type { FailingVerdict } from "../../../problem/model/verdict.ts";

export type ExpectedVerdict = FailingVerdict | "accepted";

/** The format has no verdicts for memory and output: a run that breaks those limits counts as one of these. */
export const FAILURES_OF = {
  WA: ["wrong-answer"],
  TLE: ["time-limit", "output-limit"],
  RTE: ["runtime-error", "memory-limit", "output-limit"],
} satisfies Record<string, FailingVerdict[]>;
