import { basename } from "node:path";
import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { ReadLog } from "../../problem/model/read-log.ts";
import type { Mode, Verdict } from "../../problem/model/verdict.ts";
import type { Language, SourceFile } from "../../runtime/languages/language.ts";
import { LANGUAGES, languageOf } from "../../runtime/languages/registry.ts";
import { readHelpers, readSource } from "../../runtime/languages/sources.ts";
import { expectedVerdicts, referenceFile } from "../../runtime/workspace/solutions.ts";

/** A solution as it was when it was read. Judging never goes back to the disk. */
export interface Solution {
  /** For reports only. */
  file: string;
  language: Language;
  source: SourceFile;
  helpers: SourceFile[];
  /** Overrides the mode that the source suggests. */
  mode?: Mode | undefined;
  expectedVerdicts?: Verdict[] | undefined;
  /** As in `BuildRequest`. */
  impliedImports?: boolean | undefined;
}

export const SOURCE_EXTENSIONS: string[] = LANGUAGES.flatMap((language) => language.extensions);

export async function readSolution(problem: Problem, file: string, mode?: Mode, log?: ReadLog): Promise<Solution> {
  const language = languageOf(file);
  if (!language) {
    throw new UserError({
      message: `${basename(file)} is in no language that kata knows`,
      help: `a solution's name ends in one of ${SOURCE_EXTENSIONS.join(" ")}`,
    });
  }
  log?.note(file);
  const source = readSource(file);
  const helpers = await readHelpers(file, source, language, [referenceFile(problem) ?? ""], log);
  return { file, language, source, helpers, mode, expectedVerdicts: expectedVerdicts(problem, file) };
}
