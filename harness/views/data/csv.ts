import { rowOf, TEXT_COLUMNS } from "../../features/grade/gradebook/row.ts";
import type { Sheet } from "../../features/grade/gradebook/sheet.ts";
import { isUnjudged } from "../../features/grade/marks.ts";
import { printableLine } from "../../problem/model/text.ts";
import type { GradeReport, RunReport } from "./report.ts";

/**
 * An apostrophe keeps a spreadsheet from running text as a formula. It goes after a semicolon too, since some locales
 * begin a new cell there.
 */
const withoutFormulas = (text: string): string => text.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");

const quoted = (text: string): string => (/[",;\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
const line = (cells: string[]): string => `${cells.map(quoted).join(",")}\n`;

const textLine = (cells: (string | number | null)[]): string =>
  line(cells.map((cell) => (typeof cell === "string" ? withoutFormulas(printableLine(cell)) : String(cell ?? ""))));

const RUN_HEADINGS = "problem solution language verdict ok score maxScore failedCase isolation notes".split(" ");

/** A row for each solution. */
export function csvReport({ results }: RunReport): string {
  const rows = results.map((result) => {
    const { problem, solution, language, verdict, ok, score, maxScore, failure, isolation, notes } = result;
    const earned = isUnjudged(result) ? null : score;
    return [
      problem,
      solution,
      language,
      verdict,
      `${ok}`,
      earned,
      maxScore,
      failure?.case ?? "",
      isolation,
      notes.join(". "),
    ];
  });
  return [RUN_HEADINGS, ...rows].map(textLine).join("");
}

/** A row for each submission of this run, as in the gradebook. */
export function* marksCsv(report: GradeReport): Iterable<string> {
  let isFirst = true;
  for (const marks of report.submissions()) {
    const row = rowOf(marks);
    if (isFirst) yield textLine(Object.keys(row));
    isFirst = false;
    yield textLine(Object.values(row));
  }
}

/** The roster with the marks in it. Only cells that students write are guarded, and no LMS reads those back. */
export function uploadCsv({ upload }: GradeReport): string[] {
  if (!upload) return [];
  const { headings, rows, delimiter, hasBom, ownColumns } = upload;
  const guarded = (cell: string, column: number): string =>
    ownColumns.includes(column) && cell !== "-" ? withoutFormulas(cell) : cell;
  const lines = [headings, ...rows].map((cells) => `${cells.map(guarded).map(quoted).join(delimiter)}\n`);
  return [(hasBom ? "\ufeff" : "") + lines.join("")];
}

/** What a teacher added, a formula or a negative number included, is written as it was read. */
export function gradebookCsv({ preamble, columns, rows, hasBom }: Sheet): string {
  const headings = columns.map(({ heading, isOwn }) => (isOwn ? withoutFormulas(heading) : heading));
  const cells = rows.map((row) =>
    columns.map(({ key }) => (TEXT_COLUMNS.includes(key) ? withoutFormulas(row[key] ?? "") : (row[key] ?? ""))),
  );
  return (hasBom ? "\ufeff" : "") + [...preamble, headings, ...cells].map(line).join("");
}
