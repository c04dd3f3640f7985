import type { Comparison } from "../../engine/timing/comparison.ts";
import { formatDuration } from "../../problem/model/quantity.ts";
import { joinBlocks, printableLine } from "../../problem/model/text.ts";
import {
  findingsOf,
  NUMERIC_COLUMNS,
  notesOf,
  settingWords,
  type Table,
  tablesOf,
  unrankedOf,
} from "../comparison-words.ts";
import type { Paint } from "./paint.ts";
import { alignColumns } from "./width.ts";

const BAR_WIDTH = 40;
const EIGHTHS = " ▏▎▍▌▋▊▉";

function bar(fraction: number): string {
  const eighths = Math.max(1, Math.round(fraction * BAR_WIDTH * 8));
  return ("█".repeat(eighths >> 3) + EIGHTHS[eighths % 8]).trimEnd();
}

function tableLines({ caption, headings, rows }: Table, paint: Paint): string[] {
  const body = rows.map(({ entry, cells }) =>
    cells.map((cell) =>
      cell === entry.timing.standing && cell !== "slower" ? paint.green(cell) : printableLine(cell),
    ),
  );
  return [
    paint.bold(printableLine(caption)),
    ...alignColumns([headings.map((heading) => paint.dim(heading)), ...body], NUMERIC_COLUMNS),
  ];
}

function chartLines({ rows }: Table, paint: Paint): string[] {
  const longest = Math.max(...rows.map(({ entry }) => entry.timing.medianMs));
  return alignColumns(
    rows.map(({ entry: { name, timing } }) => {
      const colour = timing.standing === "slower" ? paint.blue : paint.green;
      return [printableLine(name), `${colour(bar(timing.medianMs / longest))} ${formatDuration(timing.medianMs)}`];
    }),
  );
}

export function terminalComparison(comparison: Comparison, paint: Paint): string {
  const tables = tablesOf(comparison);
  const unranked = unrankedOf(comparison).map(({ name, reason }) => [printableLine(name), printableLine(reason)]);
  const paragraphs = [
    unranked.length > 0 ? [paint.bold("Not ranked"), ...alignColumns(unranked)] : [],
    ...tables.flatMap((table, index) => [
      tableLines(table, paint),
      index === 0 && table.rows.length > 1 ? chartLines(table, paint) : [],
    ]),
    findingsOf(comparison).map(printableLine),
    [
      ...comparison.warnings.map((warning) => `${paint.yellow("warning")}: ${printableLine(warning)}`),
      ...notesOf(comparison).map((note) => paint.dim(`note: ${printableLine(note)}`)),
      paint.dim(printableLine(settingWords(comparison))),
    ],
  ];
  return `${joinBlocks(paragraphs).join("\n")}\n`;
}
