import { UserError } from "../../../problem/model/diagnostic.ts";
import { FAILING_VERDICTS } from "../../../problem/model/verdict.ts";
import { isFilled, readTable, tableText } from "../csv-table.ts";
import { FIXED_COLUMNS, type GradebookRow, STATUSES, scoreColumn, TEXT_COLUMNS, verdictColumn } from "./row.ts";

export interface Column {
  /** In a row. For one of kata's columns it is the heading. */
  key: string;
  heading: string;
  /** If not, a teacher added it. */
  isOwn: boolean;
}

export interface Sheet {
  /** Lines above the headings, such as a title. */
  preamble: string[][];
  columns: Column[];
  rows: GradebookRow[];
  /** It had a byte order mark, without which Excel misreads UTF-8. */
  hasBom: boolean;
}

const EMPTY_SHEET: Sheet = { preamble: [], columns: [], rows: [], hasBom: false };

const KEYWORDS: string[] = [...STATUSES, ...FAILING_VERDICTS, "accepted", "missing"];

const folded = (heading: string): string => heading.trim().toLowerCase();
/** `Max Score` and `max_score` are `maxScore` retyped. */
const lettersOf = (heading: string): string => folded(heading).replace(/[\s_-]/g, "");
const isHeadings = (cells: string[]): boolean => ["id", "score"].every((name) => cells.map(folded).includes(name));

/** Of problems that are no longer assigned too, which are known by having both columns. */
function columnsOf(headings: string[], problems: string[]): Column[] {
  const names = headings.map(folded);
  const earlier = headings
    .flatMap((heading) => /^(.+) verdict$/i.exec(heading.trim())?.[1] ?? [])
    .filter((problem) => names.includes(folded(scoreColumn(problem))));
  const own = [...FIXED_COLUMNS, ...[...problems, ...earlier].flatMap((id) => [scoreColumn(id), verdictColumn(id)])];
  // The exact spelling comes first, so that a teacher's column with a similar heading stays theirs.
  const keys = names.map((_, index) => own.find((known) => names.indexOf(folded(known)) === index));
  for (const [index, heading] of headings.entries())
    keys[index] ??= own.find((known) => !keys.includes(known) && lettersOf(known) === lettersOf(heading));
  return headings.map((heading, index) => {
    const key = keys[index];
    return key === undefined ? { key: `#${index}`, heading, isOwn: false } : { key, heading: key, isOwn: true };
  });
}

/** A cell of kata's own as kata would write it, whatever a spreadsheet has made of it. */
function restored(key: string, cell: string, delimiter: string): string {
  if (TEXT_COLUMNS.includes(key)) return cell.replace(/(^|;)'(?=[\s"]*[=+\-@＝＋－＠])/g, "$1");
  const text = cell.normalize("NFKC").trim();
  // Spreadsheets capitalise a word that is typed again.
  if (KEYWORDS.includes(text.toLowerCase())) return text.toLowerCase();
  const mayBeThousands = delimiter === "," && /,\d{3}$/.test(text);
  return /^\d+([.,]\d+)?(e[+-]\d\d)?$/i.test(text) && !mayBeThousands
    ? String(Number(text.replace(",", ".")))
    : cell.trim();
}

/** Reads a gradebook as kata wrote it, or as a spreadsheet saved it again. */
export function parseSheet(file: string, bytes: Buffer, problems: string[]): Sheet {
  if (!tableText(bytes).trim()) return EMPTY_SHEET;
  const table = readTable(bytes, (lines) => lines.findIndex(isHeadings), true);
  if (typeof table !== "object")
    throw new UserError({
      message: `cannot read the gradebook, so it has been left as it is: ${table ?? "no line has the headings `id` and `score`"}`,
      place: { file },
      help: "save it as CSV with kata's headings, or move it away to start a new one",
    });
  const { lines, top, delimiter, hasBom } = table;
  const width = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const headings = Array.from({ length: width }, (_, index) => lines[top]?.[index] ?? "");
  const columns = columnsOf(headings, problems);
  const rowFrom = (cells: string[]): GradebookRow =>
    Object.fromEntries(
      columns.flatMap(({ key, isOwn }, index) => {
        const cell = cells[index];
        return cell === undefined ? [] : [[key, isOwn ? restored(key, cell, delimiter) : cell]];
      }),
    );
  return {
    preamble: lines.slice(0, top),
    columns,
    rows: lines
      .slice(top + 1)
      .filter(isFilled)
      .map(rowFrom),
    hasBom,
  };
}
