import type { Inference } from "../../engine/judge/infer-problem.ts";
import type { JudgeProgress, SolutionResult } from "../../problem/model/result.ts";

export type RunEvent =
  | JudgeProgress
  | ({ kind: "inferred" } & Inference)
  /** A folder of `solutions/` is left out, because no problem has its name. */
  | { kind: "unknown-folder"; name: string }
  /** How many solutions will be judged in all. */
  | { kind: "selected"; count: number }
  | { kind: "judged"; result: SolutionResult }
  /** A failure was stored as a case. */
  | { kind: "saved"; file: string }
  /** From here on the solution has the terminal. */
  | { kind: "debugging"; solution: string; case: string }
  /** `fraction` is the share of the time that has passed. */
  | { kind: "stressing"; passed: number; fraction: number; slowestMs?: number | undefined }
  | { kind: "measuring"; solution: string }
  /** Something went wrong that changes no verdict. */
  | { kind: "warning"; message: string };
