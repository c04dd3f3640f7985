import { isLearnersFile } from "../engine/judge/attempts.ts";
import type { Settings } from "../engine/judge/settings.ts";
import { readSolution } from "../engine/judge/solution.ts";
import { type Learner, openLearner } from "../features/practice/learner.ts";
import { requireSuggestion } from "../features/practice/suggest.ts";
import { openWatch, type Watch } from "../features/practice/watch-file.ts";
import { currentProblem, languageNamed, noteStart, resumeFile } from "../features/practice/working-file.ts";
import { diagnosticsOf, messageOf, UserError } from "../problem/model/diagnostic.ts";
import type { Problem } from "../problem/model/problem.ts";
import type { Language } from "../runtime/languages/language.ts";
import { loadProblem } from "../runtime/workspace/problems.ts";
import { findSolution } from "../runtime/workspace/solutions.ts";
import type { Workspace } from "../runtime/workspace/workspace.ts";
import type { WatchView } from "../views/terminal/watch.ts";
import { hasScreen } from "./screen.ts";
import { compareWithBundled } from "./watch-compare.ts";
import { openWatchLog } from "./watch-log.ts";
import { openWatchScreen } from "./watch-screen.ts";

export interface WatchRequest {
  problem?: string | undefined;
  file?: string | undefined;
  lang?: string | undefined;
}

interface Subject {
  problem: Problem;
  file: string;
  language: Language;
}

async function firstSubject(workspace: Workspace, learner: Learner, request: WatchRequest): Promise<Subject> {
  const asked = request.lang === undefined ? undefined : languageNamed(request.lang);
  const problem =
    (request.problem === undefined ? await currentProblem(workspace, learner) : undefined) ??
    (await loadProblem(workspace, request.problem ?? requireSuggestion(workspace, learner).id));
  if (request.file === undefined) return { problem, ...resumeFile(workspace, problem, learner, asked) };
  const { file, language } = readSolution(problem, findSolution(workspace, problem, request.file));
  if (!asked || asked === language) return { problem, file, language };
  throw new UserError({ message: `${request.file} is not in ${asked.title}`, help: "leave out --lang, or the file" });
}

/** Goes from problem to problem until the learner quits. */
export async function watchUntilQuit(workspace: Workspace, settings: Settings, request: WatchRequest): Promise<void> {
  let warning: string | undefined;
  /** Why the last key did nothing. */
  let refusal: string | undefined;
  let shown: WatchView | undefined;
  const learner = openLearner((message) => {
    warning = message;
  });
  let subject = await firstSubject(workspace, learner, request);
  const visited: string[] = [];
  let watch: Watch;
  let stopClock = (): void => {};

  const show = (view: WatchView): void => {
    shown = view;
    display.show({ ...view, notice: refusal ?? warning });
  };
  const begin = (): void => {
    const { problem, file } = subject;
    visited.push(problem.id);
    const isOwn = isLearnersFile(problem, file);
    if (isOwn) noteStart(learner, problem, subject);
    stopClock = () => isOwn && learner.note({ kind: "pause", problem: problem.id });
    watch = openWatch({ workspace, settings, learner, problem, file, rank: compareWithBundled, onChange: show });
  };
  const moveOn = async (): Promise<void> => {
    const { id } = requireSuggestion(workspace, learner, visited);
    // Even if it cannot be opened, so that the next press gets past it.
    visited.push(id);
    const problem = await loadProblem(workspace, id);
    const language = subject.language.functions && subject.language;
    subject = { problem, ...resumeFile(workspace, problem, learner, language) };
    stopClock();
    void watch.close();
    begin();
  };
  const explain = (error: unknown): void => {
    refusal = diagnosticsOf(error)?.[0]?.message ?? messageOf(error);
    if (shown) show(shown);
  };

  let quit = (): void => {};
  let keys = Promise.resolve();
  const onKey = (key: string): void => {
    refusal = undefined;
    keys = keys.then(() => (key === "q" ? quit() : key === "n" ? moveOn() : watch.press(key))).catch(explain);
  };
  const display = (hasScreen() ? openWatchScreen : openWatchLog)(onKey);
  process.once("exit", () => stopClock());
  try {
    await new Promise<void>((resolve) => {
      quit = resolve;
      begin();
    });
  } finally {
    display.close();
  }
}
