import { limitsFor, type Settings } from "../../engine/judge/settings.ts";
import { mustThrow } from "../../problem/model/case.ts";
import type { TitledPicture } from "../../problem/model/node-table.ts";
import type { MatchRule, Problem } from "../../problem/model/problem.ts";
import { showCall } from "../../problem/model/show-value.ts";
import type { Method, Task } from "../../problem/model/task.ts";
import { calledTask, passedParams } from "../../problem/model/task.ts";
import { type Input, plainCopy, type Value } from "../../problem/model/value.ts";
import type { Limits } from "../../problem/model/verdict.ts";
import { picturesOf } from "../../problem/types/pictures.ts";
import { describeType } from "../../problem/types/shared/inspect.ts";
import type { Language } from "../../runtime/languages/language.ts";
import { LANGUAGES } from "../../runtime/languages/registry.ts";
import { type Summary, summaryOf } from "./catalog.ts";
import { constraintLines } from "./constraints.ts";

/** Characters of one value in an example's call: more than anyone would write to be read. */
const EXAMPLE_ROOM = 1000;

/** Types are in words, such as `list of int`. */
export interface Signature {
  name: string;
  params: { name: string; type: string }[];
  returns?: string | undefined;
}

export type TaskSummary =
  | { kind: "text" }
  | { kind: "class"; create: Signature; methods: Signature[] }
  /** `result` is the param that is changed in place, and `stdin` the names on each line that a program reads. */
  | {
      kind: "function";
      signature: Signature;
      callbacks: Signature[];
      result?: string | undefined;
      stdin?: string[][] | undefined;
    };

export interface Example {
  input: Input;
  /** The input as a call. A text problem has none. */
  call?: string | undefined;
  output?: Value | undefined;
  /** Markdown. */
  explanation?: string | undefined;
  drawing?: string | undefined;
  pictures?: TitledPicture[] | undefined;
}

/** All that someone needs in order to begin a problem, and nothing that gives it away. */
export interface Statement extends Summary {
  markdown: string;
  credits: string[];
  task: TaskSummary;
  compare: MatchRule;
  /** A hook or a program decides what is right, so an expected output may be one of several. */
  hasOwnCheck: boolean;
  /** Those in force for the reader's language or, where that is not known, the spec's. */
  limits: Limits;
  /** Where the reader's language is not known: the languages whose time limit is another, by title. */
  otherTimes: { language: string; timeMs: number }[];
  groups: { name: string; points: number }[];
  /** The growth to aim for, such as `n log n`. */
  target: { time?: string | undefined; memory?: string | undefined };
  constraints: string[];
  examples: Example[];
  hintCount: number;
}

function signatureOf(method: Method): Signature {
  const params = passedParams(method).map(({ name, called, type }) => ({
    name: called ?? name,
    type: describeType(type),
  }));
  return { name: method.name, params, returns: method.returns && describeType(method.returns) };
}

function taskSummary(task: Task): TaskSummary {
  if (task.kind === "text") return { kind: "text" };
  if (task.kind === "class")
    return { kind: "class", create: signatureOf(task.create), methods: task.methods.map(signatureOf) };
  const { result, stdin } = task;
  const signature = signatureOf(result ? { ...task, returns: task.alsoReturns } : task);
  const callbacks = (task.callbacks ?? []).map((callback) => signatureOf({ ...callback, ordered: [] }));
  return { kind: "function", signature, callbacks, result, stdin };
}

function examplesOf({ task, examples, hooks }: Problem): Example[] {
  return examples.map(({ input, output, explanation }) => ({
    input,
    call: task.kind === "text" ? undefined : showCall(task, input, EXAMPLE_ROOM),
    output,
    explanation,
    drawing: output === undefined || mustThrow(output) ? undefined : hooks.draw?.(plainCopy(input), plainCopy(output)),
    pictures: hooks.draw ? undefined : picturesOf(task, input, { result: output }),
  }));
}

function otherTimesOf(problem: Problem): Statement["otherTimes"] {
  return LANGUAGES.map((language) => ({
    language: language.title,
    timeMs: limitsFor(problem, language, {}).timeMs,
  })).filter(({ timeMs }) => timeMs !== problem.limits.timeMs);
}

/** `judged` is how the reader's file will be judged, where that is known. */
export function statementOf(problem: Problem, judged?: { language: Language; settings: Settings }): Statement {
  return {
    ...summaryOf(problem),
    markdown: problem.statement,
    credits: [problem.credit, problem.source, problem.license].flatMap((credit) => credit || []),
    task: taskSummary(calledTask(problem.task)),
    compare: problem.compare,
    hasOwnCheck: problem.hooks.check !== undefined || problem.checker.length > 0,
    limits: judged ? limitsFor(problem, judged.language, judged.settings) : problem.limits,
    otherTimes: judged ? [] : otherTimesOf(problem),
    groups: problem.groups.map(({ name, points }) => ({ name, points })),
    target: { time: problem.target?.time?.text, memory: problem.target?.memory?.text },
    constraints: problem.constraints ?? constraintLines(problem),
    examples: examplesOf(problem),
    hintCount: problem.hints.length,
  };
}
