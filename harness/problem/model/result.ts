import type { TitledPicture } from "./node-table.ts";
import type { Trace } from "./trace.ts";
import type { Input, Value } from "./value.ts";
import type { IsolationLevel, Limits, Mode, Verdict } from "./verdict.ts";

export interface CaseResult {
  name: string;
  group: string;
  verdict: Verdict;
  cpuMs: number;
  /** Present where the case has no expected output, so that only its limits and crashes count. */
  checked?: false;
}

/** How many cases have an expected output, where not all do. */
export interface Coverage {
  cases: number;
  of: number;
  /** The size of the smallest case that has none. */
  belowSize: number;
}

export interface GroupResult {
  name: string;
  verdict: Verdict;
  score: number;
  maxScore: number;
}

/** One run of one case, in full. Without a case (a compile error, a skip) there is only the message. */
export interface CaseDetail {
  /** Where it first failed; the values are of the smallest failing input found. */
  case?: string | undefined;
  /** That case for a reader, such as `example 2` or `a generated input with few, small coins`. */
  caseWords?: string | undefined;
  /** The input is what shrinking arrived at, which may be the case itself. */
  shrunk: boolean;
  /** Shrinking ran out of time, so a smaller input may exist. */
  stoppedEarly?: boolean | undefined;
  size?: number | undefined;
  /** Of the case, when the input shown is another. */
  originalSize?: number | undefined;
  /** For time and memory failures: the size of one smaller input that stayed within the limit. Others may not. */
  passedSize?: number | undefined;
  input?: Input | undefined;
  /** The input as a call, cut to a readable length. */
  call?: string | undefined;
  /** What a program was given. */
  stdin?: string | undefined;
  expected?: Value | undefined;
  actual?: Value | undefined;
  message: string;
  line?: number | undefined;
  /** The text of that line. */
  excerpt?: string | undefined;
  /** A few lines round the first difference. */
  diff?: string[] | undefined;
  /** Of an interactive problem: lines that start with `<` from the interactor, and with `>` from the solution. */
  dialogue?: string[] | undefined;
  drawing?: string | undefined;
  /** The spec's `unresolved` constraints, for a failure on an input that nobody has held against them. */
  mayBreak?: string[] | undefined;
  /** Where the problem draws nothing itself. */
  pictures?: TitledPicture[] | undefined;
  printed: string;
}

/** How an accepted solution's time grows. `meets` is null when the times cannot tell, or the problem has no target. */
export interface GrowthResult {
  label: string;
  target: string | null;
  meets: boolean | null;
}

export interface SolutionResult {
  problem: string;
  /** The file's name. */
  solution: string;
  file: string;
  language: string;
  mode?: Mode | undefined;
  isolation: IsolationLevel;
  /** Those in force, with the language's factor applied. */
  limits?: Limits | undefined;
  verdict: Verdict;
  /** The verdicts that the spec's `expect` names for this file. */
  expectedVerdicts?: Verdict[] | undefined;
  ok: boolean;
  /** Null after a judge error. */
  score: number | null;
  maxScore: number;
  groups: GroupResult[];
  cases: CaseResult[];
  failure?: CaseDetail | undefined;
  /** The passing run, when one case was asked for. */
  shown?: CaseDetail | undefined;
  /** A shared process failed a case that a fresh one passed, so every case got a process of its own. */
  failedWarm?: boolean | undefined;
  checked?: Coverage | undefined;
  /** How many cases the search ran after the suite. */
  searched?: number | undefined;
  growth?: GrowthResult | undefined;
  /** Of the failing or the given input. */
  trace?: Trace | undefined;
  /** What a reader should know about how it was judged. */
  notes: string[];
}

/** The same words stand in the failure and among the notes, which are all that some reports have room for. */
export function doubtsAbout(failure: CaseDetail | undefined): string[] {
  return failure?.mayBreak?.map((constraint) => `the failing input may break this constraint: ${constraint}`) ?? [];
}

/** How far judging has come, as plain data. */
export type JudgeProgress =
  | { kind: "preparing"; problem: string }
  | { kind: "progress"; problem: string; solution: string; done: number; total: number };

export type JudgeEvent =
  | JudgeProgress
  /** A confirmed failure, before it is shrunk. Describing a large one takes time, so that is done on demand. */
  | { kind: "failed"; problem: string; solution: string; verdict: Verdict; failure(): CaseDetail };
