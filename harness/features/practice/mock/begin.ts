import { UserError } from "../../../problem/model/diagnostic.ts";
import { nameKey } from "../../../problem/model/problem.ts";
import { digest } from "../../../runtime/store/cache.js";
import { loadProblem } from "../../../runtime/workspace/problems.ts";
import { readStudyList } from "../../../runtime/workspace/study-lists.ts";
import { readSummaries } from "../../../runtime/workspace/summaries.ts";
import type { Workspace } from "../../../runtime/workspace/workspace.ts";
import type { Summary } from "../catalog.ts";
import { requireSolutionsInside } from "../learners-files.ts";
import type { PracticeHistory } from "../practice-history.ts";
import { lastLanguage, missingToolchainOf, stubLanguageNamed } from "../stub-language.ts";
import { noteStart, startFile } from "../working-file.ts";
import { chooseQuestions } from "./choose.ts";
import { type MockRecord, type Question, writeMock } from "./record.ts";

export interface MockOptions {
  minutes?: number | undefined;
  /** The study list to draw from. Left out, every problem that asks for a function or a class. */
  list?: string | undefined;
  language?: string | undefined;
  /** Write no stub through a link that leads out of the workspace. */
  staysInside?: boolean | undefined;
}

const USUAL_MINUTES = 45;

function unseen(workspace: Workspace, { entries }: PracticeHistory, list: string | undefined): Summary[] {
  const seen = new Set(entries.map(({ problem }) => nameKey(problem)));
  const listed =
    list === undefined ? undefined : readStudyList(workspace, list).topics.flatMap(({ problems }) => problems);
  const salt = String(Math.random());
  return readSummaries(workspace)
    .filter(({ id, defines }) => !seen.has(nameKey(id)) && (listed?.includes(id) ?? defines !== undefined))
    .map((summary) => ({ summary, place: digest(salt, summary.id) }))
    .sort((a, b) => (a.place < b.place ? -1 : 1))
    .map(({ summary }) => summary);
}

/** Draws the problems, writes their stubs and starts the clock. */
export async function beginMock(
  workspace: Workspace,
  history: PracticeHistory,
  options: MockOptions,
): Promise<MockRecord> {
  const { minutes = USUAL_MINUTES, list } = options;
  const language = stubLanguageNamed(options.language ?? lastLanguage(workspace, history).id);
  const missing = await missingToolchainOf(language);
  if (missing) throw new UserError({ message: missing.reason, help: `${missing.help}; or give another --lang` });
  const chosen = chooseQuestions(unseen(workspace, history, list), minutes);
  if (chosen.length === 0)
    throw new UserError({
      message: `you have seen every problem${list === undefined ? "" : ` of ${list}`}`,
      help: list === undefined ? "add one with `kata new ID --from FILE`" : "leave out --list",
    });
  const problems = await Promise.all(chosen.map(({ id }) => loadProblem(workspace, id)));
  if (options.staysInside) for (const problem of problems) requireSolutionsInside(workspace, problem);
  const questions: Question[] = [];
  for (const problem of problems) {
    const working = await startFile(workspace, problem, history, { language, isFresh: true });
    if (questions.length === 0) noteStart(history, problem, working);
    questions.push({ id: problem.id, file: working.file, submissions: [] });
  }
  const record: MockRecord = { format: 1, root: workspace.root, startedAt: Date.now(), minutes, questions, current: 0 };
  writeMock(record);
  return record;
}
