import type { Debrief } from "../../features/practice/mock/debrief.ts";
import type { Interview, MockState } from "../../features/practice/mock/mock.ts";
import { remainingMs } from "../../features/practice/mock/record.ts";
import { shortPath } from "../../problem/model/path.ts";
import { indented, joinBlocks, plural, printable, printableLine } from "../../problem/model/text.ts";
import { verdictWords } from "../../problem/model/verdict.ts";
import { formatClock } from "../time-words.ts";
import { renderDetail } from "./failure.ts";
import { type Page, renderMarkdown } from "./markdown.ts";
import type { Paint } from "./paint.ts";
import { statementLines, titleLine } from "./statement.ts";
import { growthLine } from "./watch.ts";
import { wrapText } from "./wrap.ts";

const HURRY_MS = 5 * 60_000;

export function questionTitle({ number, accepted, statement }: Interview, paint: Paint): string {
  const mark = accepted[number - 1] ? `  ${paint.green("✓")}` : "";
  return `${paint.dim(`Problem ${number} of ${accepted.length}`)}  ${titleLine(statement, paint)}${mark}`;
}

export function timeLeft(interview: Interview, paint: Paint): string {
  const left = remainingMs(interview);
  return (left < HURRY_MS ? paint.red : String)(`${formatClock(left + 999)} left`);
}

/** What the last step gave, or else the statement. */
export function interviewLines({ outcome, statement, accepted }: Interview, page: Page): string[] {
  if (!outcome) return statementLines(statement, page);
  const { paint, width } = page;
  const { step, result } = outcome;
  if (result.failure) return wrapText(renderDetail(result, result.failure, paint).trimEnd(), width);
  const advice = accepted.every(Boolean) ? "That is all of them: end the interview." : "Go on to the next problem.";
  const said =
    step === "run"
      ? `${plural(result.cases.length, "example")} passed. Submit when you are sure.`
      : `Accepted. ${advice}`;
  return wrapText(`${paint.green("✓")} ${said}`, width);
}

function failedLines({ atMs, verdict, failure }: Debrief["problems"][number]["failed"][number], page: Page): string[] {
  const { input, expected, actual, message } = failure ?? {};
  const outcome = message || (expected !== undefined && `expected ${expected}, got ${actual}`);
  return [
    `${page.paint.red("✗")} ${formatClock(atMs)}  ${printableLine(verdictWords(verdict))}`,
    ...indented([input, outcome].flatMap((text) => (text ? wrapText(printable(text).trimEnd(), page.width - 2) : []))),
  ];
}

function reviewLines(problem: Debrief["problems"][number], page: Page): string[] {
  const { firstRunMs, acceptedMs, failed, growth, editorial } = problem;
  const { paint } = page;
  const inner = { ...page, width: page.width - 2 };
  const accepted =
    acceptedMs === null ? paint.red("not accepted") : paint.green(`accepted at ${formatClock(acceptedMs)}`);
  const facts = [
    firstRunMs === null ? "Not attempted." : `First run at ${formatClock(firstRunMs)}, ${accepted}.`,
    ...failed.flatMap((one) => failedLines(one, inner)),
    ...(growth ? wrapText(growthLine(growth, paint), inner.width) : []),
  ];
  return [titleLine(problem, paint), ...indented(joinBlocks([facts, renderMarkdown(editorial ?? "", inner)]))];
}

function debriefLines({ problems, elapsedMs, minutes }: Debrief, page: Page): string[] {
  const solved = problems.filter(({ acceptedMs }) => acceptedMs !== null).length;
  const summary = `Solved ${solved} of ${problems.length} in ${formatClock(elapsedMs)}, of ${plural(minutes, "minute")}.`;
  return joinBlocks([...problems.map((problem) => reviewLines(problem, page)), [page.paint.bold(summary)]]);
}

export function mockLines(state: MockState, page: Page): string[] {
  if (state.kind === "debrief") return debriefLines(state, page);
  const { paint } = page;
  return joinBlocks([
    [`${questionTitle(state, paint)}  ${timeLeft(state, paint)}`, paint.cyan(printableLine(shortPath(state.file)))],
    interviewLines(state, page),
    [paint.dim("Then: kata mock run (the examples), submit, next or end")],
  ]);
}
