import { isFilled } from "../csv-table.ts";
import type { Lms } from "../intake/lms-names.ts";
import { columnNamed, headingKey, idOf } from "./cells.ts";

/** How one kind of roster is recognised and read. */
export interface RosterKind {
  lms?: Lms;
  /** The index of the line of headings, or -1. */
  findTop(lines: string[][]): number;
  columns(
    headings: string[],
    rows: string[][],
  ): { name: number[]; typed?: number | undefined; submitted?: number | undefined };
  /** Undefined for a row that is no student's. It may mend an id that a spreadsheet has formatted. */
  identify(
    cells: string[],
    headings: string[],
  ): { number?: string | undefined; status?: string | undefined } | undefined;
}

const MAX_TITLE_LINES = 30;

/** `Participant 12` in any language. Some put no space before the number. */
const PARTICIPANT = /^\p{L}[^\d@,;\t]*?(\d+)$/u;
const BRACKETED = /[(（](.+)[)）]/;

function namesIn(headings: string[]): number[] {
  const whole = columnNamed(headings, "Student", "Full name", "Name", "Student name");
  const parts = [
    columnNamed(headings, "First name", "Given name"),
    columnNamed(headings, "Last name", "Surname", "Family name"),
  ];
  return whole === undefined ? parts.filter((column) => column !== undefined) : [whole];
}

const topWhere = (lines: string[][], test: (cells: string[], index: number) => boolean): number =>
  lines.slice(0, MAX_TITLE_LINES).findIndex(test);

export const CANVAS_ROSTER: RosterKind = {
  lms: "canvas",
  findTop: (lines) =>
    topWhere(lines, (cells) => {
      const hasSection = columnNamed(cells, "Section", "SIS User ID", "SIS Login ID") !== undefined;
      return (
        columnNamed(cells, "ID") !== undefined && (hasSection || cells.some((cell) => /[(（]\d+[)）]\s*$/.test(cell)))
      );
    }),
  columns(headings) {
    const name = namesIn(headings);
    return { name: name.length > 0 ? name : [0] };
  },
  identify(cells, headings) {
    const column = columnNamed(headings, "ID") ?? 1;
    const number = idOf(cells[column]);
    if (number) cells[column] = number;
    // Every course has this one, for the teacher to try things as.
    const isTestStudent = /^(student, test|test student)$/i.test(cells[0]?.trim() ?? "");
    return cells[column]?.trim() && !isTestStudent ? { number: number ?? cells[column]?.trim() } : undefined;
  },
};

/** Headings are in the teacher's language, but only these two have brackets, and they come in this order. */
export function modifiedColumns(headings: string[]): { submission: number | undefined; grade: number | undefined } {
  const bracketed = headings.flatMap((heading, index) => (BRACKETED.test(heading) ? [index] : []));
  const grade = columnNamed(headings, "Last modified (grade)") ?? bracketed.at(-1);
  const isEnglish = columnNamed(headings, "Identifier") !== undefined;
  const submission = columnNamed(headings, "Last modified (submission)") ?? (isEnglish ? undefined : bracketed.at(-2));
  return { submission, grade };
}

/** The word in the brackets of `Last modified (grade)`. */
export function gradeWord(headings: string[]): string {
  return BRACKETED.exec(headings[modifiedColumns(headings).grade ?? -1] ?? "")?.[1] ?? "Grade";
}

const participantIn = (cells: string[], headings: string[]): string | undefined => {
  const cell = cells[columnNamed(headings, "Identifier") ?? headings.findIndex((heading) => heading.trim())] ?? "";
  return PARTICIPANT.exec(cell.normalize("NFKC").trim())?.[1];
};

export const MOODLE_ROSTER: RosterKind = {
  lms: "moodle",
  findTop: (lines) =>
    topWhere(lines, (cells, index) => {
      if (columnNamed(cells, "Identifier") !== undefined && cells.length > 1) return true;
      const first = lines.slice(index + 1, index + MAX_TITLE_LINES).find(isFilled) ?? [];
      const isWide = cells.filter((cell) => cell.trim()).length > 2;
      return isWide && cells.some((cell) => BRACKETED.test(cell)) && participantIn(first, cells) !== undefined;
    }),
  columns(headings, rows) {
    const { submission, grade = 0 } = modifiedColumns(headings);
    // Blind marking leaves the name and the address out, and then the second column is the status.
    const hasName =
      rows.some((cells) => cells.some((cell) => cell.includes("@"))) ||
      new Set(rows.map(([, cell]) => cell)).size === rows.length;
    const named = namesIn(headings);
    const isEnglish = columnNamed(headings, "Identifier") !== undefined;
    return {
      name: named.length > 0 ? named : [hasName && !isEnglish ? 1 : 0],
      typed:
        columnNamed(headings, "Online text") ??
        (submission !== undefined && grade - submission > 1 ? submission + 1 : undefined),
      submitted: submission,
    };
  },
  identify(cells, headings) {
    const number = participantIn(cells, headings);
    const status = columnNamed(headings, "Status", "Statut", "Estado", "Stato", "Статус", "ステータス", "状态");
    return number === undefined ? undefined : { number, status: cells[status ?? -1] };
  },
};

export const PLAIN_ROSTER: RosterKind = {
  findTop: (lines) =>
    topWhere(
      lines,
      (cells) => namesIn(cells).length > 0 || columnNamed(cells, "id", "email", "login", "username") !== undefined,
    ),
  columns: (headings) => ({ name: namesIn(headings) }),
  identify: (cells) => (cells.some(headingKey) ? {} : undefined),
};
