import { basename } from "node:path";
import { languageOf } from "../../../runtime/languages/registry.ts";
import type { Warn } from "../../../runtime/workspace/history.ts";
import { loadProblem } from "../../../runtime/workspace/problems.ts";
import { openWorkspace, requireInside } from "../../../runtime/workspace/workspace.ts";
import { learnersFiles, solutionsFolder } from "../learners-files.ts";
import { openHistory } from "../practice-history.ts";
import type { LanguageName, MissingToolchain } from "../stub-language.ts";
import { languageName, missingToolchainOf, STUB_LANGUAGES, stubLanguageNamed } from "../stub-language.ts";
import { resumeFile, startFile } from "../working-file.ts";

export interface OwnFileRequest {
  root?: string | undefined;
  problem: string;
  /** The name of one of the learner's files for the problem. If there is none such, their latest in its language. */
  name?: string | undefined;
  language?: string | undefined;
  /** Begin from a stub, beside what has been written. */
  isFresh?: boolean | undefined;
  isReview?: boolean | undefined;
}

/** A file that an editor of kata's own may open. */
export interface OwnFile {
  problem: string;
  path: string;
  name: string;
  language: LanguageName;
  /** The names of the learner's files for the problem, this one among them. */
  names: string[];
  /** Those that a problem can be begun in. */
  languages: LanguageName[];
  missingToolchain?: MissingToolchain | undefined;
}

/** Finds or writes the file. It lies in the workspace's `solutions/`, whatever the request says. */
export async function chooseOwnFile(request: OwnFileRequest, warn: Warn): Promise<OwnFile> {
  const { name, isFresh, isReview } = request;
  const workspace = openWorkspace(request.root);
  const history = openHistory(warn);
  const problem = await loadProblem(workspace, request.problem);
  requireInside(workspace, solutionsFolder(workspace, problem));
  const named = learnersFiles(workspace, problem, history).find((own) => basename(own) === name);
  const asked = request.language === undefined ? languageOf(name ?? "") : stubLanguageNamed(request.language);
  const { file, language } =
    named && asked && !isFresh
      ? { file: named, language: asked }
      : await (isFresh ? startFile : resumeFile)(workspace, problem, history, { language: asked, isFresh, isReview });
  requireInside(workspace, file);
  return {
    problem: problem.id,
    path: file,
    name: basename(file),
    language: languageName(languageOf(file) ?? language),
    names: learnersFiles(workspace, problem, history)
      .map((own) => basename(own))
      .sort(),
    languages: STUB_LANGUAGES.map(languageName),
    missingToolchain: await missingToolchainOf(languageOf(file) ?? language),
  };
}
