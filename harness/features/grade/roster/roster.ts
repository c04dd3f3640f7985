import { UserError } from "../../../problem/model/diagnostic.ts";
import { MEGABYTE } from "../../../problem/model/quantity.ts";
import { readBounded } from "../../../runtime/store/text-file.ts";
import type { Table } from "../csv-table.ts";
import { isFilled, readTable } from "../csv-table.ts";
import type { Lms } from "../intake/lms-names.ts";
import { columnNamed, headingKey } from "./cells.ts";
import type { RosterKind } from "./kinds.ts";
import { CANVAS_ROSTER, MOODLE_ROSTER, PLAIN_ROSTER } from "./kinds.ts";

const MAX_ROSTER_BYTES = 32 * MEGABYTE;

/** One student of the roster. */
export interface Enrolled {
  /** Its index among the roster's `rows`. */
  row: number;
  /** Where it is in the file, from 1. */
  line: number;
  name: string;
  /** As in `LmsIdentity`. */
  number?: string | undefined;
  /** Logins, addresses and other numbers. */
  aliases: string[];
  group?: string | undefined;
  /** As the roster spells them. */
  submitted?: string | undefined;
  status?: string | undefined;
}

export interface Roster {
  file: string;
  /** Absent for a plain list of students, which nothing can be uploaded from. */
  lms?: Lms | undefined;
  headings: string[];
  /** All the rows under the headings, each as wide as they are. */
  rows: string[][];
  delimiter: string;
  hasBom: boolean;
  /** The columns whose text a student can choose. */
  ownColumns: number[];
  students: Enrolled[];
}

const ALIAS = /^(sis|integration)?(user|login|student)?(id|idnumber|number|login|username|netid)$|mail/;
const SUBMITTED = ["Submitted", "Submitted at", "Submission time", "Submission date", "Handed in"];

function rosterOf(file: string, kind: RosterKind, { lines, top, delimiter, hasBom }: Table): Roster {
  const body = lines
    .slice(top + 1)
    .map((cells, index) => ({ cells, line: top + index + 2 }))
    .filter(({ cells }) => isFilled(cells));
  // A spreadsheet may pad the table with empty columns on either side.
  const width = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const used = [...Array(width).keys()].filter((at) =>
    [{ cells: lines[top] ?? [] }, ...body].some(({ cells }) => cells[at]?.trim()),
  );
  const trimmed = (cells: string[]): string[] => used.map((at) => cells[at] ?? "");
  const headings = trimmed(lines[top] ?? []).map((heading) => heading.trim());
  const rows = body.map(({ cells }) => trimmed(cells));
  const { name, typed, submitted = columnNamed(headings, ...SUBMITTED) } = kind.columns(headings, rows);
  const group = columnNamed(headings, "Group", "Gruppe", "Groupe", "Grupo", "Gruppo", "Groep");
  const students = rows.flatMap((cells, row): Enrolled[] => {
    const identity = kind.identify(cells, headings);
    const at = (column: number | undefined): string | undefined => cells[column ?? -1]?.trim().normalize() || undefined;
    const aliases = cells.flatMap((cell, column) =>
      ALIAS.test(headingKey(headings[column] ?? "")) || /^[^@\s]+@[^@\s]+$/.test(cell.trim()) ? (at(column) ?? []) : [],
    );
    const shown =
      name
        .flatMap((column) => at(column) ?? [])
        .join(" ")
        .replace(/\s+/g, " ") ||
      aliases[0] ||
      at(0) ||
      "";
    const line = body[row]?.line ?? 0;
    return identity
      ? [{ ...identity, row, line, name: shown, aliases, group: at(group), submitted: at(submitted) }]
      : [];
  });
  return { file, lms: kind.lms, headings, rows, delimiter, hasBom, ownColumns: [...name, typed ?? -1], students };
}

export function readRoster(file: string): Roster {
  const bytes = readBounded(file, { maxBytes: MAX_ROSTER_BYTES });
  const refusal = (message: string, help: string): UserError => new UserError({ message, place: { file }, help });
  if (["504b0304", "d0cf11e0"].includes(bytes.toString("hex", 0, 4)))
    throw refusal("the roster is a workbook, not CSV", "save it as CSV");
  let cause = "it has no headings that kata knows";
  for (const kind of [CANVAS_ROSTER, MOODLE_ROSTER, PLAIN_ROSTER]) {
    const table = readTable(bytes, kind.findTop, false);
    if (typeof table === "string") cause = table;
    if (typeof table !== "object") continue;
    const roster = rosterOf(file, kind, table);
    if (roster.students.length > 0) return roster;
    cause = "it lists no student";
    break;
  }
  throw refusal(
    `cannot read the roster: ${cause}`,
    "give Canvas's gradebook export, Moodle's grading worksheet, or a CSV file with a column `name`, `id` or `email`",
  );
}
