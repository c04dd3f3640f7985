import type { HistoryAnswer } from "../../features/practice/past/history.ts";
import type { Past, PastAttempt } from "../../features/practice/past/past.ts";
import { shortPath } from "../../problem/model/path.ts";
import { clip, indented, joinBlocks, printable, printableLine } from "../../problem/model/text.ts";
import { verdictWords } from "../../problem/model/verdict.ts";
import { momentWords } from "../time-words.ts";
import type { Page } from "./markdown.ts";
import type { Paint } from "./paint.ts";
import { shellWord } from "./shell-word.ts";
import { alignColumns } from "./width.ts";
import { wrapText } from "./wrap.ts";

/** What the columns before an attempt's remark take. */
const COLUMNS_WIDTH = 48;

function remarkOn({ code, failedOn, meetsTarget }: PastAttempt): string {
  if (code === null) return "code not kept";
  return meetsTarget === false ? "misses the target" : (failedOn ?? "");
}

function pastLines({ problem, attempts, notes }: Past, { paint, width }: Page): string[] {
  const name = printableLine(shellWord(problem));
  const rows = attempts.map((attempt) => [
    String(attempt.number),
    paint.dim(momentWords(attempt.at)),
    printableLine(attempt.language),
    (attempt.verdict === "accepted" ? paint.green : paint.red)(printableLine(verdictWords(attempt.verdict))),
    clip(printableLine(remarkOn(attempt)), Math.max(20, width - COLUMNS_WIDTH)),
  ]);
  return joinBlocks([
    rows.length > 0 ? alignColumns(rows, [0]) : [`No attempts yet. Begin with: kata start ${name}`],
    ...notes.map(({ at, text }) => [
      `${paint.bold("Note")} ${paint.dim(momentWords(at))}`,
      ...indented(wrapText(printable(text), width - 2)),
    ]),
    rows.length > 0
      ? ["Add --show N, --diff N, --restore N or --note TEXT.", `Solve it again: kata start ${name} --fresh`].map(
          paint.dim,
        )
      : [],
  ]);
}

function diffLine(line: string, paint: Paint): string {
  const colour = { "+": paint.green, "-": paint.red, "@": paint.cyan }[line.charAt(0)] ?? String;
  return colour(printable(line));
}

export function historyLines(answer: HistoryAnswer, page: Page): string[] {
  switch (answer.kind) {
    case "past":
      return pastLines(answer, page);
    case "code":
      return [printable(answer.code).replace(/\n$/, "")];
    case "diff": {
      const { from, to, lines } = answer;
      if (lines.length === 0) return [`Attempts ${from} and ${to} have the same code.`];
      const names = [from === 0 ? "--- nothing" : `--- attempt ${from}`, `+++ attempt ${to}`];
      return [...names, ...lines].map((line) => diffLine(line, page.paint));
    }
    case "restored": {
      const { number, file, spared } = answer;
      const left = spared ? [`${shortPath(spared)} is left as it is, so that no work is lost.`] : [];
      return [`Attempt ${number} is now in ${shortPath(file)}`, ...left].map(printableLine);
    }
  }
}
