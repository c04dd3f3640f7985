import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { listWords } from "../../problem/model/text.ts";
import type { Limits } from "../../problem/model/verdict.ts";
import type { Language } from "../../runtime/languages/language.ts";
import { LANGUAGES } from "../../runtime/languages/registry.ts";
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

/** The names are checked here because the layer that reads a spec does not know the languages. */
function timeMsOf({ limits, timeMsIn, specFile }: Problem, language: Language): number {
  const ids: string[] = LANGUAGES.map(({ id }) => id);
  const unknown = Object.keys(timeMsIn).find((id) => !ids.includes(id));
  if (unknown === undefined) return timeMsIn[language.id] ?? limits.timeMs * language.timeFactor;
  throw new UserError({
    message: `unknown language \`${unknown}\` in \`limits.timeIn\``,
    place: { file: specFile },
    help: `write ${listWords(ids, "or")}`,
  });
}

export function limitsFor(
  problem: Problem,
  language: Language,
  settings: Omit<Settings, "seed" | "isolation">,
): Limits {
  return {
    timeMs: (settings.timeLimitMs ?? timeMsOf(problem, language)) * (settings.timeScale ?? 1),
    memoryBytes: settings.memoryBytes ?? problem.limits.memoryBytes,
    outputBytes: problem.limits.outputBytes,
  };
}
