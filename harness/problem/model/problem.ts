import type { Expression } from "./constraint.ts";
import type { Place } from "./diagnostic.ts";
import type { Hooks } from "./hooks.ts";
import type { ReadLog } from "./read-log.ts";
import type { Target } from "./target.ts";
import type { Task } from "./task.ts";
import type { Input, Value } from "./value.ts";
import type { Limits, Verdict } from "./verdict.ts";

/** The spec's `compare`: when an answer counts as the expected one. */
export interface MatchRule {
  order: "exact" | "unordered" | "unordered-deep";
  tolerance?: number | undefined;
  /** Numbers match within any one of the three tolerances. */
  absoluteTolerance?: number | undefined;
  relativeTolerance?: number | undefined;
  /** Text only, and only ASCII letters. */
  ignoreCase?: boolean | undefined;
  /** Text only. */
  exactSpace?: boolean | undefined;
}

/** How the answers to some cases are checked. */
export interface Checking {
  compare: MatchRule;
  checkerArgs: string[];
}

export interface Group {
  name: string;
  points: number;
  upTo: Record<string, number>;
  /** Names of written cases, or of their folders. When given, the group holds no others. */
  cases?: string[] | undefined;
  /** The earlier groups that must pass for this one to earn anything. Left out, all of them. */
  needs?: string[] | undefined;
  /** Each case that passes earns an equal share of the points. */
  perCase?: boolean | undefined;
}

/** A case as an author wrote it: in the spec or in a file. */
export interface WrittenCase {
  name: string;
  input: Input;
  /** Absent when the reference is to be asked. */
  output?: Value | undefined;
  explanation?: string | undefined;
  /** Finding the line can cost a second parse, so it waits until something is wrong. */
  locate(): Place;
}

export interface Problem {
  id: string;
  title: string;
  difficulty?: "easy" | "medium" | "hard" | undefined;
  topics: string[];
  statement: string;
  hints: string[];
  /** For readers only. Left out, they are made from the params. */
  constraints?: string[] | undefined;
  /** Markdown. */
  editorial?: string | undefined;
  /** Other names that commands take for it. */
  aliases: string[];
  target?: { time?: Target | undefined; memory?: Target | undefined } | undefined;
  credit?: string | undefined;
  license?: string | undefined;
  source?: string | undefined;
  /** The trade-off of each bundled solution, by file name. */
  approaches: Record<string, string>;
  task: Task;
  /** The methods whose exception is the result of a call, and not the end of the case. */
  mayThrow: string[];
  where: Expression[];
  size?: Expression | undefined;
  compare: MatchRule;
  /** Programs that decide in place of `compare`, by path from the spec's folder. All must accept. */
  checker: string[];
  /** The one `checker` is an interactor: it runs beside the solution, and each reads what the other writes. */
  isInteractive: boolean;
  /** A returned value of another type may stand for the expected one, as `1` for `true`. */
  isLoose: boolean;
  checkerArgs: string[];
  /** By the name of a case or of its folder, longest first. */
  overrides: [name: string, checking: Checking][];
  limits: Limits;
  /** By language id: a time limit that replaces `limits.timeMs` and the language's factor. */
  timeMsIn: Record<string, number>;
  groups: Group[];
  examples: WrittenCase[];
  /** A file name in `solutions/<id>/` of `root`. */
  reference?: string | undefined;
  /** The inputs that the reference is asked about. */
  referenceWhere?: Expression | undefined;
  /** Cases are generated even where no reference can give their output. */
  generate: boolean;
  /** Constraints in words, which nothing enforces. */
  unresolved: string[];
  expect: Record<string, Verdict[]>;
  hooks: Hooks;
  /** The data files that the hooks have read so far. What is cached for the problem is kept with this list. */
  hookReads: ReadLog;
  /** The workspace that holds the spec. */
  root: string;
  specFile: string;
  /** Changes whenever the spec or the hooks do. */
  digest: string;
}

export function generatesCases({ reference, generate }: Problem): boolean {
  return reference !== undefined || generate;
}

/** Whether a case has this name, or lies in a folder that has. */
export function isUnder(caseName: string, name: string): boolean {
  return caseName === name || caseName.startsWith(`${name}/`);
}

export function checkingOf(problem: Problem, caseName: string | undefined): Checking {
  if (caseName === undefined || problem.overrides.length === 0) return problem;
  return problem.overrides.find(([name]) => isUnder(caseName, name))?.[1] ?? problem;
}

/** `my-task`, `myTask` and `my_task` share one key. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
