import { readTypedInput } from "../../engine/cases/typed-input.ts";
import { inferProblem, isSolutionName } from "../../engine/judge/infer-problem.ts";
import { type JudgeRequest, setUp } from "../../engine/judge/setup.ts";
import { readSolution } from "../../engine/judge/solution.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { oneAtATime } from "../../problem/model/one-at-a-time.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { findSolution } from "../../runtime/workspace/solutions.ts";
import { dayOf } from "./days.ts";
import { currentProblem } from "./learners-files.ts";
import { openHistory } from "./practice-history.ts";
import { statementOf } from "./statement.ts";
import { stubLanguageNamed } from "./stub-language.ts";
import { plannedWork, requireSuggestion } from "./suggest.ts";
import type { WatchCommand, WatchEvent } from "./watch-events.ts";
import { type WatchContext, type WatchTarget, watchFile } from "./watch-file.ts";
import { resumeFile, type WorkingFile } from "./working-file.ts";

export interface WatchRequest extends JudgeRequest {
  /** Left out, the one last worked on, or else the one that is best to do next. */
  problem?: string | undefined;
  /** Left out, the user's latest file for the problem, or else a new stub. */
  file?: string | undefined;
  language?: string | undefined;
  /** Run this input on every save, and not the suite, until another scope is chosen. */
  input?: string | undefined;
  /** Run the examples and these inputs on every save, and the suite only when it is submitted. */
  besideExamples?: string[] | undefined;
}

export interface Watch {
  /** Actions are taken in order. It rejects if there is no next problem or it cannot be opened, and the watch goes on. */
  act(action: WatchCommand): Promise<void>;
  /** Cancels what is running. The clock is stopped, and the events end, before this returns; the promise waits for the processes. */
  close(): Promise<void>;
}

function targetOf({ settings }: WatchContext, problem: Problem, working: Omit<WorkingFile, "isNew">): WatchTarget {
  const { file, language } = working;
  return { problem, file, language, statement: statementOf(problem, { language, settings }) };
}

/** A file in the problem's place stands for both. */
async function withProblem({ workspace, emit }: WatchContext, request: WatchRequest): Promise<WatchRequest> {
  const { problem: first, file } = request;
  if (first === undefined || !isSolutionName(workspace, first)) return request;
  if (file !== undefined)
    throw new UserError({
      message: `${first} is a file, where the problem belongs`,
      help: "give one file, alone or after its problem",
    });
  const inference = await inferProblem(workspace, first, "watch");
  emit({ kind: "inferred", ...inference });
  return { ...request, problem: inference.problem, file: first };
}

/** The one last worked on, unless that work is over or not from today and the plan has something else. */
async function problemToResume({ workspace, history }: WatchContext): Promise<{ problem: Problem; isReview: boolean }> {
  const current = await currentProblem(workspace, history);
  const last = history.entries.findLast(({ problem }) => problem === current?.id);
  const round = current && history.progressOf(current.id).rounds.at(-1);
  const isUnderWay = last && round && !round.solvedAt && dayOf(last.at) === dayOf(Date.now());
  if (current && (isUnderWay || plannedWork(workspace, history).length === 0))
    return { problem: current, isReview: false };
  const { id, reason } = requireSuggestion(workspace, history);
  return { problem: await loadProblem(workspace, id), isReview: reason === "review" };
}

async function firstTarget(context: WatchContext, request: WatchRequest): Promise<WatchTarget> {
  const { workspace, history } = context;
  const asked = request.language === undefined ? undefined : stubLanguageNamed(request.language);
  const { problem, isReview } =
    request.problem === undefined
      ? await problemToResume(context)
      : { problem: await loadProblem(workspace, request.problem), isReview: false };
  if (request.file === undefined)
    return targetOf(context, problem, await resumeFile(workspace, problem, history, { language: asked, isReview }));
  const solution = await readSolution(problem, findSolution(workspace, problem, request.file));
  if (!asked || asked === solution.language) return targetOf(context, problem, solution);
  throw new UserError({ message: `${request.file} is not in ${asked.title}`, help: "leave out --lang, or the file" });
}

/** Judges a file now and after every save, from problem to problem, until it is closed. */
export async function openWatch(request: WatchRequest, onEvent: (event: WatchEvent) => void): Promise<Watch> {
  const { workspace, settings } = setUp(request);
  const early: WatchEvent[] = [];
  // Warnings wait until there is a file open, so that `opened` comes first.
  let listener = (event: WatchEvent): void => void early.push(event);
  const emit = (event: WatchEvent): void => listener(event);
  const history = openHistory((message) => emit({ kind: "warning", message }));
  const context = { workspace, settings: await settings, history, emit };
  let target = await firstTarget(context, await withProblem(context, request));
  if (request.input !== undefined) {
    // A mistake in the request shows at once.
    readTypedInput(target.problem.task, request.input);
    target.scope = { kind: "input", text: request.input };
  }
  if (request.besideExamples) target.scope = { kind: "examples", inputs: request.besideExamples };
  listener = onEvent;
  let current = watchFile(context, target);
  for (const event of early) emit(event);

  const visited = [target.problem.id];
  const closing: Promise<void>[] = [];
  let isClosed = false;
  const next = async (): Promise<void> => {
    const { id, reason } = requireSuggestion(workspace, history, visited);
    // Even if it cannot be opened, so that the next try gets past it.
    visited.push(id);
    const problem = await loadProblem(workspace, id);
    if (isClosed) return;
    const language = target.language.functions && target.language;
    const working = await resumeFile(workspace, problem, history, { language, isReview: reason === "review" });
    if (isClosed) return;
    const left = target.problem.id;
    target = targetOf(context, problem, working);
    closing.push(current.close());
    if (history.progressOf(left).rounds.at(-1)?.solvedAt === undefined) history.add({ kind: "skip", problem: left });
    current = watchFile(context, target);
  };

  const inTurn = oneAtATime();
  return {
    act: (action) =>
      inTurn(() => {
        if (isClosed) return undefined;
        return action === "next" ? next() : current.act(action);
      }),
    async close() {
      listener = () => {};
      if (!isClosed) closing.push(current.close());
      isClosed = true;
      await Promise.all(closing);
    },
  };
}
