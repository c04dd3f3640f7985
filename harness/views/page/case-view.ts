import type { Statement, TaskSummary } from "../../features/practice/statement.ts";
import { encodePlain } from "../../problem/model/codec.ts";
import type { TitledPicture } from "../../problem/model/node-table.ts";
import type { CaseDetail, SolutionResult } from "../../problem/model/result.ts";
import { showValue } from "../../problem/model/show-value.ts";
import { callsOf } from "../../problem/model/task.ts";
import { clip, clipLines, printable, printableLine } from "../../problem/model/text.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import { countElements } from "../../problem/model/value.ts";
import type { Verdict } from "../../problem/model/verdict.ts";
import { headline, onsetWords } from "../failure-words.ts";
import { messageLines, STOPPED_EARLY } from "../terminal/failure.ts";
import type { Board } from "./board.ts";
import { boardOf } from "./board.ts";
import type { Segment } from "./marked-values.ts";
import { markedAgainst } from "./marked-values.ts";
import { withoutFlags } from "./without-flags.ts";

/** One case as the page shows it. All of it is short text, however large the case is. */
export interface CaseView {
  /** The call, or else `stdin` is what a program was given. */
  call?: string | undefined;
  stdin?: string | undefined;
  /** The input as it could be typed, unless it is too long for that. */
  typed?: string | undefined;
  expected?: Segment[] | undefined;
  /** What `expected` is called: it may be one of several right answers. */
  expectedLabel: string;
  actual?: Segment[] | undefined;
  /** The problem's own drawing, as squares where it can be read so. */
  drawing?: Board | string | undefined;
  pictures: TitledPicture[];
}

export interface RunView extends CaseView {
  verdict: Verdict;
  /** Such as `wrong answer on example 2`. */
  headline: string;
  /** Nothing could say whether the answer is right. */
  isUnchecked: boolean;
  message: string;
  line?: number | undefined;
  /** The message in a few words, to stand under that line. */
  lineMessage: string;
  diff: string[];
  dialogue: string[];
  printed: string;
  notes: string[];
}

export type CheckingRules = Pick<Statement, "task" | "compare" | "hasOwnCheck">;

const VALUE_ROOM = 600;
const MOST_TYPED = 20_000;
const MOST_CELLS = 24;

function block(text: string, lines: number): string {
  return printable(clipLines(text, lines, 400));
}

/** In a form that `readTypedInput` reads back. */
export function typedText({ kind }: TaskSummary, input: Input): string {
  if (kind === "text") return String(input.stdin);
  const call = ([name, ...values]: Value[]): string => `${name}(${values.map(encodePlain).join(", ")})`;
  if (kind === "class") return callsOf(input).map(call).join(";\n");
  return Object.entries(input)
    .map(([name, value]) => `${name} = ${encodePlain(value)}`)
    .join("\n");
}

type Shown = Pick<CaseDetail, "input" | "call" | "stdin" | "expected" | "actual" | "drawing" | "pictures">;

export function caseView(rules: CheckingRules, shown: Shown, isWrong = false): CaseView {
  const { input, call, stdin, expected, actual, drawing } = shown;
  const isMarked = isWrong && !rules.hasOwnCheck && expected !== undefined && actual !== undefined;
  const segments = (own: Value | undefined, other: Value | undefined): Segment[] | undefined => {
    if (own === undefined) return undefined;
    if (call === undefined && typeof own === "string") return [{ text: block(own, 30) }];
    return markedAgainst(own, isMarked ? other : own, isMarked ? rules.compare : { order: "exact" }, VALUE_ROOM);
  };
  const typed = input && countElements(input) <= MOST_TYPED ? typedText(rules.task, input) : undefined;
  return {
    call: stdin === undefined ? call : undefined,
    stdin: stdin === undefined ? undefined : block(stdin, 30),
    typed: typed !== undefined && typed.length <= MOST_TYPED ? typed : undefined,
    expected: segments(expected, actual),
    expectedLabel: rules.hasOwnCheck ? "One right answer" : "Expected",
    actual: segments(actual, expected),
    drawing: drawing ? (boardOf(block(drawing, 40)) ?? block(drawing, 40)) : undefined,
    pictures: shown.pictures ?? [],
  };
}

/** Short lists as numbered cells, which saves counting along them to follow an index. */
function listsAsCells(input: Input): TitledPicture[] {
  return Object.entries(input).flatMap(([title, value]) => {
    const isRow = Array.isArray(value) && value.length > 0 && value.length <= MOST_CELLS;
    if (!isRow || value.some((item) => typeof item === "object")) return [];
    const cells = value.map((item) => ({ label: showValue(item, 12), differs: false }));
    return [{ title, picture: { layout: "grid", rows: [cells] } }];
  });
}

/** A compiler puts the place before its first error, and may say where that was included or called from before that. */
function lineMessageOf(detail: CaseDetail): string {
  const lines = messageLines(detail);
  const first = lines.find((line) => /\berror\b/i.test(line)) ?? lines[0] ?? "";
  return clip(first.replace(/^\S+?[:(]\d+([:,]\d+)?\)?: ((fatal )?error: )?/, ""), 200);
}

/** Undefined for a result that shows no case. */
export function runView(rules: CheckingRules, result: SolutionResult): RunView | undefined {
  const { verdict, failure } = result;
  const detail = failure ?? result.shown;
  if (!detail) return undefined;
  const view = caseView(rules, detail, verdict === "wrong-answer");
  const isBare = failure?.input && !view.drawing && view.pictures.length === 0;
  const remarks = [detail.dialogue ? undefined : onsetWords(verdict, detail), ...messageLines(detail)];
  return {
    ...view,
    pictures: isBare ? listsAsCells(failure.input ?? {}) : view.pictures,
    verdict,
    headline: headline(verdict, detail),
    isUnchecked: !failure && detail.expected === undefined && !detail.dialogue,
    message: remarks.filter(Boolean).join("\n"),
    line: detail.line,
    lineMessage: lineMessageOf(detail),
    diff: (detail.diff ?? []).map(printableLine),
    dialogue: (detail.dialogue ?? []).map(printableLine),
    printed: detail.printed.trim() ? block(detail.printed, 200) : "",
    notes: [...(detail.stoppedEarly ? [STOPPED_EARLY] : []), ...result.notes].map(withoutFlags),
  };
}
