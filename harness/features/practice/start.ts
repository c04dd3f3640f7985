import type { Warn } from "../../runtime/workspace/history.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import { type Summary, summaryOf } from "./catalog.ts";
import { openHistory } from "./practice-history.ts";
import type { MissingToolchain } from "./stub-language.ts";
import { missingToolchainOf, stubLanguageNamed } from "./stub-language.ts";
import { requireSuggestion, type Suggestion } from "./suggest.ts";
import { noteStart, startFile } from "./working-file.ts";

export interface StartRequest {
  root?: string | undefined;
  /** Left out, the one that is best to do next. */
  problem?: string | undefined;
  /** Left out, the one last used. */
  language?: string | undefined;
  /** Write a new stub beside what is there. */
  fresh?: boolean | undefined;
}

export interface Started {
  problem: Summary;
  /** Why this problem, where none was named. */
  reason?: Suggestion["reason"] | undefined;
  file: string;
  /** Whether the stub was written just now. */
  isNew: boolean;
  /** Present if this machine cannot judge the file's language. */
  missingToolchain?: MissingToolchain | undefined;
}

/** Finds or writes the file to solve a problem in, and starts the clock. */
export async function startProblem(request: StartRequest, warn: Warn): Promise<Started> {
  const asked = request.language === undefined ? undefined : stubLanguageNamed(request.language);
  const workspace = openWorkspace(request.root);
  const history = openHistory(warn);
  const { id, reason } =
    request.problem === undefined ? requireSuggestion(workspace, history) : { id: request.problem, reason: undefined };
  const problem = await loadProblem(workspace, id);
  const { file, language, isNew } = await startFile(workspace, problem, history, {
    language: asked,
    isReview: reason === "review",
    isFresh: request.fresh,
  });
  noteStart(history, problem, { file, language });
  return { problem: summaryOf(problem), reason, file, isNew, missingToolchain: await missingToolchainOf(language) };
}
