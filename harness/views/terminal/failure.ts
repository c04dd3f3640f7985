import type { CaseDetail, SolutionResult } from "../../problem/model/result.ts";
import { doubtsAbout } from "../../problem/model/result.ts";
import { showValue } from "../../problem/model/show-value.ts";
import { clip, clipLines, indented, joinBlocks, printable, printableLine } from "../../problem/model/text.ts";
import { headline, onsetWords } from "../failure-words.ts";
import type { Paint } from "./paint.ts";
import { pictureLines } from "./picture.ts";
import { traceLines } from "./trace.ts";
import { widthOf } from "./width.ts";

const SIDE_BY_SIDE_WIDTH = 96;

export type Described = Pick<SolutionResult, "solution" | "verdict" | "notes" | "trace">;

function block(label: string, text: string, count: number, paint: Paint): string[] {
  const [first = "", ...rest] = printable(clipLines(text, count, 120)).split("\n");
  return [`${paint.dim(label.padEnd(9))} ${first}`, ...rest.map((line) => `${" ".repeat(10)}${line}`)];
}

function dialogueLines(dialogue: string[] | undefined, paint: Paint): string[] {
  if (!dialogue) return [];
  const text =
    dialogue.length === 0 ? "nothing was said" : ["(< the interactor, > the solution)", ...dialogue].join("\n");
  return block("dialogue", text, dialogue.length + 1, paint);
}

function valueLines(detail: CaseDetail, paint: Paint): string[] {
  const { call, stdin, expected, actual } = detail;
  const isText = call === undefined;
  const value = (label: string, shown: typeof expected, colour: (text: string) => string): string[] => {
    if (shown === undefined) return [];
    return isText && typeof shown === "string"
      ? block(label, shown, 6, paint)
      : [`${paint.dim(label.padEnd(9))} ${colour(showValue(shown, 100))}`];
  };
  return [
    ...(stdin === undefined ? (call ? [paint.bold(call)] : []) : block("input", stdin, 10, paint)),
    ...value("expected", expected, paint.green),
    ...value(stdin === undefined ? "returned" : "output", actual, detail.message ? paint.red : paint.green),
    ...dialogueLines(detail.dialogue, paint),
  ];
}

function beside(left: string[], right: string[]): string[] {
  const leftWidth = Math.max(0, ...left.map(widthOf));
  if (right.length === 0) return left;
  if (leftWidth + 6 + Math.max(...right.map(widthOf)) > SIDE_BY_SIDE_WIDTH) return [...left, "", ...right];
  return Array.from(
    { length: Math.max(left.length, right.length) },
    (_, row) => `${left[row] ?? ""}${" ".repeat(leftWidth + 6 - widthOf(left[row] ?? ""))}${right[row] ?? ""}`,
  );
}

export const STOPPED_EARLY = "shrinking stopped early at its time limit; a smaller input may fail too";

/** Less any line that only says again what was expected and what came. */
export function messageLines({ expected, actual, message }: CaseDetail): string[] {
  const restatement =
    expected !== undefined &&
    actual !== undefined &&
    `expected ${showValue(expected, 60)}, got ${showValue(actual, 60)}`;
  return printable(clipLines(message, 24, 300))
    .split("\n")
    .filter((line) => line !== "" && line !== restatement);
}

/** One run of one case as a person can check it by eye. Everything that came from a solution is made printable. */
export function detailLines({ solution, verdict, notes }: Described, detail: CaseDetail, paint: Paint): string[] {
  const { diff = [] } = detail;
  const quotesLine = detail.line !== undefined && verdict !== "compile-error";
  const excerpt = printableLine(clip(detail.excerpt?.trim() ?? "", 100));
  const colourDiff = (line: string): string =>
    line.startsWith("-") ? paint.green(line) : line.startsWith("+") ? paint.red(line) : paint.dim(line);
  // The size of what an interactor is given says nothing of a solution's work.
  const onset = detail.dialogue ? undefined : onsetWords(verdict, detail);
  const doubts = doubtsAbout(detail);
  const paragraphs = [
    doubts.map((doubt) => paint.yellow(printableLine(doubt))),
    beside(valueLines(detail, paint), detail.drawing ? printable(clipLines(detail.drawing, 40, 160)).split("\n") : []),
    pictureLines(detail.pictures),
    [
      ...messageLines(detail),
      ...(quotesLine ? [`${paint.dim(`at ${printableLine(solution)}:${detail.line}`)}  ${excerpt}`] : []),
      ...(onset ? [onset] : []),
      ...(diff.length > 0
        ? [paint.dim("(- expected, + yours)"), ...diff.map((line) => colourDiff(printableLine(line)))]
        : []),
    ],
    detail.printed.trim() ? block("printed", detail.printed, 12, paint) : [],
    [...(detail.stoppedEarly ? [STOPPED_EARLY] : []), ...notes.filter((note) => !doubts.includes(note))].map((note) =>
      paint.dim(`note: ${printableLine(note)}`),
    ),
  ];
  return joinBlocks(paragraphs);
}

export function renderDetail(result: Described, detail: CaseDetail, paint: Paint, footer: string[] = []): string {
  const mark = result.verdict === "accepted" ? paint.green("✓") : paint.red("✗");
  const isUnchecked = result.verdict === "accepted" && detail.expected === undefined && !detail.dialogue;
  const outcome = isUnchecked ? "ran, and its result is not checked" : headline(result.verdict, detail);
  const title = `${mark} ${paint.bold(printableLine(result.solution))}  ${outcome}`;
  const body = indented(
    joinBlocks([detailLines(result, detail, paint), result.trace ? traceLines(result.trace, paint) : [], footer]),
  ).map((line) => line.trimEnd());
  return `${title}\n\n${body.join("\n")}\n`;
}
