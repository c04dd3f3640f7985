import { type JudgeRequest, setUp } from "../../../engine/judge/setup.ts";
import { UserError } from "../../../problem/model/diagnostic.ts";
import type { SolutionResult } from "../../../problem/model/result.ts";
import { languageOf } from "../../../runtime/languages/registry.ts";
import type { Warn } from "../../../runtime/workspace/history.ts";
import { loadProblem } from "../../../runtime/workspace/problems.ts";
import { openWorkspace } from "../../../runtime/workspace/workspace.ts";
import { openHistory, type PracticeHistory } from "../practice-history.ts";
import { type Statement, statementOf } from "../statement.ts";
import { noteStart } from "../working-file.ts";
import { type Judging, runExamples, submit, writtenDigest } from "./answer.ts";
import { beginMock, type MockOptions } from "./begin.ts";
import { type Debrief, debriefOf, endMock } from "./debrief.ts";
import { acceptanceOf, elapsedMs, type MockRecord, type Question, readMock, remainingMs, writeMock } from "./record.ts";

export type MockStep = "run" | "submit" | "next" | "end" | "debrief";

export interface MockRequest extends JudgeRequest, MockOptions {
  /** Left out, the interview that is under way is shown, or else one is begun. */
  step?: MockStep | undefined;
}

/** An interview that is under way. It names no topic, difficulty or target. */
export interface Interview extends Pick<MockRecord, "startedAt" | "minutes"> {
  /** Of the open question, from 1. */
  number: number;
  /** Which of the questions have been accepted. */
  accepted: boolean[];
  file: string;
  statement: Statement;
  /** What the step gave. */
  outcome?: { step: "run" | "submit"; result: SolutionResult } | undefined;
}

export type MockState = ({ kind: "interview" } & Interview) | ({ kind: "debrief" } & Debrief);

const openQuestion = ({ questions, current }: MockRecord): Question =>
  questions[current % questions.length] as Question;

async function interviewOf({ workspace, settings }: Judging, record: MockRecord): Promise<Interview> {
  const { startedAt, minutes, current, questions } = record;
  const { id, file } = openQuestion(record);
  const language = languageOf(file);
  const whole = statementOf(await loadProblem(workspace, id), language && { language, settings });
  const statement = { ...whole, difficulty: undefined, topics: [], target: {}, hintCount: 0 };
  return {
    startedAt,
    minutes,
    number: current + 1,
    accepted: questions.map((one) => !!acceptanceOf(one)),
    file,
    statement,
  };
}

async function turnToNext({ workspace }: Judging, history: PracticeHistory, record: MockRecord): Promise<void> {
  history.add({ kind: "pause", problem: openQuestion(record).id });
  record.current = (record.current + 1) % record.questions.length;
  const { id, file } = openQuestion(record);
  const language = languageOf(file);
  if (language) noteStart(history, await loadProblem(workspace, id), { file, language });
  writeMock(record);
}

async function answer(judging: Judging, record: MockRecord, step: "run" | "submit"): Promise<Interview["outcome"]> {
  const [question, atMs] = [openQuestion(record), elapsedMs(record)];
  if (!(await writtenDigest(judging, question)))
    throw new UserError({ message: "the file is still the stub", help: `write your solution in ${question.file}` });
  question.firstRunAtMs ??= atMs;
  writeMock(record);
  if (step === "run") return { step, result: await runExamples(judging, question) };
  const { result, submission } = await submit(judging, question, atMs);
  question.submissions.push(submission);
  writeMock(record);
  return { step, result };
}

/** Takes one step. All that it knows is on the disk, so any process can take the next. */
export async function stepMock(request: MockRequest, warn: Warn, signal?: AbortSignal): Promise<MockState> {
  const { step } = request;
  const stored = readMock();
  const isOver = stored?.endedAtMs !== undefined;
  const resumed = step === undefined && isOver ? undefined : stored;
  if (step !== undefined && (!resumed || (isOver && step !== "debrief")))
    throw new UserError({ message: "no mock interview is under way", help: "begin one with `kata mock`" });
  if (step === "debrief" && resumed && !isOver && remainingMs(resumed) > 0)
    throw new UserError({ message: "the interview is still under way", help: "end it with `kata mock end`" });
  if (resumed && (request.minutes ?? request.list ?? request.language) !== undefined)
    warn("the last interview has not had its debrief, so no new one is begun; `kata mock end` ends it");

  const { workspace, settings } = setUp({ ...request, root: resumed?.root ?? request.root });
  const [judging, history] = [{ workspace, settings: await settings, warn }, openHistory(warn)];
  const record = resumed ?? (await beginMock(workspace, history, request));
  if (record.endedAtMs === undefined && (step === "end" || remainingMs(record) === 0))
    await endMock(judging, history, record);
  if (record.endedAtMs !== undefined) return { kind: "debrief", ...(await debriefOf(workspace, record)) };
  if (step === "next") await turnToNext(judging, history, record);
  const outcome = step === "run" || step === "submit" ? await answer({ ...judging, signal }, record, step) : undefined;
  return { kind: "interview", ...(await interviewOf(judging, record)), outcome };
}

/** Whether the latest interview was begun in this workspace. One that is under way in another is an error. */
export function mockStatusIn(root: string | undefined): "under-way" | "over" | undefined {
  const stored = readMock();
  const isOver = stored?.endedAtMs !== undefined;
  if (stored?.root === openWorkspace(root).root) return isOver ? "over" : "under-way";
  if (!stored || isOver) return undefined;
  throw new UserError({
    message: `an interview is under way in ${stored.root}`,
    help: "go on with it there, or end it with `kata mock end`",
  });
}
