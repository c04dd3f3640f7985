import type { Problem } from "../../problem/model/problem.ts";
import type { Limits } from "../../problem/model/verdict.ts";
import type { Language } from "../../runtime/languages/language.ts";
import type { Isolation } from "../../runtime/process/isolation.ts";

export const DEFAULT_SEED = "kata";

export interface Settings {
  seed: string;
  isolation: Isolation;
  /** Replaces the problem's limit, for every language alike. */
  timeLimitMs?: number | undefined;
  timeScale?: number | undefined;
  memoryBytes?: number | undefined;
  /** False leaves out the second build that looks for undefined behaviour. */
  sanitize?: boolean | undefined;
}

export function limitsFor(
  problem: Problem,
  language: Language,
  settings: Omit<Settings, "seed" | "isolation">,
): Limits {
  return {
    timeMs: (settings.timeLimitMs ?? problem.limits.timeMs * language.timeFactor) * (settings.timeScale ?? 1),
    memoryBytes: settings.memoryBytes ?? problem.limits.memoryBytes,
    outputBytes: problem.limits.outputBytes,
  };
}
