import { roundPoints } from "../../../problem/model/points.ts";
import { byName } from "../file-names.ts";
import type { AssignmentVersion } from "../version.ts";
import { ownersOf } from "./match.ts";
import { FIXED_COLUMNS, type GradebookRow, STATUSES, scoreColumn, verdictColumn } from "./row.ts";
import type { Column, Sheet } from "./sheet.ts";

/** What kata knows of a row, apart from the file that a teacher may edit. */
export interface RowRecord {
  id: string;
  /** The digest of the assignment that the row was graded under. Absent if that is some earlier, unknown one. */
  assignment?: string | undefined;
  /** As kata last wrote them. Absent for a row that it found in the file. */
  cells?: GradebookRow | undefined;
}

export interface GradebookChanges {
  added: string[];
  /** The scores are as the cells hold them. */
  changed: { id: string; from: string; to: string }[];
  /** How many rows are of students who were not in this run. */
  kept: number;
  /** Rows that were graded under another version of the assignment. */
  stale: string[];
  /** Rows whose edited marks stand, since the result is what it was. */
  editsKept: string[];
  editsReplaced: string[];
  /** Ids on more than one row. Only the first is brought up to date. */
  repeated: string[];
}

interface Merged {
  sheet: Sheet;
  records: RowRecord[];
  changes: GradebookChanges;
}

const isProblemColumn = (key: string): boolean => !FIXED_COLUMNS.includes(key) && !key.startsWith("#");
const holdsMark = (key: string): boolean => key === "score" || key === "maxScore" || isProblemColumn(key);

/** A column that a teacher has deleted from `row` is no difference. */
function marksDiffer(row: GradebookRow, other: GradebookRow): boolean {
  return Object.keys(row).some((key) => holdsMark(key) && row[key] !== (other[key] ?? ""));
}

/** For a row of which there is no record, all there is to go by is whether its problems and points fit. */
function fits(row: GradebookRow, { problems }: AssignmentVersion): boolean {
  const total = roundPoints(problems.reduce((sum, { points }) => sum + points, 0));
  const filled = Object.keys(row).filter((key) => isProblemColumn(key) && row[key]);
  return (
    Number(row.maxScore) === total &&
    filled.every((key) => problems.some(({ id }) => key === scoreColumn(id) || key === verdictColumn(id))) &&
    problems.every(({ id, points }) => {
      const [verdict, score] = [row[verdictColumn(id)], Number(row[scoreColumn(id)])];
      return verdict === "accepted" ? score === points : Boolean(verdict) && score <= points;
    })
  );
}

/** kata's own notes each begin with a problem's id. */
function hasEditedNotes(row: GradebookRow, written: GradebookRow | undefined): boolean {
  const { notes } = row;
  if (!notes) return false;
  return written ? notes !== written.notes : !(verdictColumn(notes.split(": ")[0] ?? "") in row);
}

function regraded(
  row: GradebookRow,
  fresh: GradebookRow,
  written: GradebookRow | undefined,
  changes: GradebookChanges,
): GradebookRow {
  const { id = "", notes = "" } = fresh;
  const isEdited = written !== undefined && marksDiffer(row, written);
  const keepsEdits = isEdited && !marksDiffer(written, fresh) && !marksDiffer(fresh, written);
  if (isEdited) (keepsEdits ? changes.editsKept : changes.editsReplaced).push(id);
  if (!keepsEdits && marksDiffer(row, fresh))
    changes.changed.push({ id, from: row.score ?? "", to: fresh.score ?? "" });
  const kept = Object.entries(row).filter(([key]) => key.startsWith("#") || (keepsEdits && holdsMark(key)));
  const remark = hasEditedNotes(row, written) ? (row.notes ?? "").replace(written?.notes ?? "", "") : "";
  const allNotes = [notes, remark.replace(/^\. /, "").trim()].filter(Boolean).join(". ");
  return { ...fresh, ...Object.fromEntries(kept), notes: allNotes };
}

/** The sheet's, less those of problems that no row has any longer, with each new one after the one that it follows. */
function mergeColumns(existing: Column[], wanted: string[], rows: GradebookRow[]): Column[] {
  const columns = existing.filter(({ key, isOwn }) => !isOwn || wanted.includes(key) || rows.some((row) => row[key]));
  let place = 0;
  for (const key of wanted) {
    const found = columns.findIndex((column) => column.key === key);
    if (found < 0) columns.splice(place, 0, { key, heading: key, isOwn: true });
    place = (found < 0 ? place : found) + 1;
  }
  return columns;
}

/** A teacher's rows above and below the students', such as a total, stay there. Rows that were in order remain so. */
function withNewcomers(rows: GradebookRow[], studentRows: number[], newcomers: GradebookRow[]): GradebookRow[] {
  const [start, end] = [studentRows[0] ?? rows.length, (studentRows.at(-1) ?? rows.length) + 1];
  const present = rows.slice(start, end);
  const byId = (one: GradebookRow, other: GradebookRow): number => byName(one.id ?? "", other.id ?? "");
  const wasSorted = present.length > 0 && present.every((row, index) => byId(present[index - 1] ?? row, row) <= 0);
  const students = [...present, ...newcomers];
  return [...rows.slice(0, start), ...(wasSorted ? students.sort(byId) : students), ...rows.slice(end)];
}

/** Puts this run's rows into the sheet. No row is dropped, nor any cell of a column that a teacher added. */
export function mergeRows(
  sheet: Sheet,
  earlier: RowRecord[],
  graded: GradebookRow[],
  assignment: AssignmentVersion,
): Merged {
  const changes: GradebookChanges = {
    added: [],
    changed: [],
    kept: 0,
    stale: [],
    editsKept: [],
    editsReplaced: [],
    repeated: [],
  };
  const known = new Map(earlier.map((record) => [record.id, record]));
  const fresh = new Map(graded.map((row) => [row.id ?? "", row]));
  const owners = ownersOf(sheet.rows, [...known.keys(), ...fresh.keys()]);
  const records = new Map<string, RowRecord>();

  const studentRows: number[] = [];
  const updated = sheet.rows.map((row, index) => {
    const id = owners[index] ?? row.id ?? "";
    const isStudent = owners[index] !== undefined || (id !== "" && STATUSES.includes(row.status ?? ""));
    if (isStudent) studentRows.push(index);
    if (records.has(id)) changes.repeated.push(id);
    if (!isStudent || records.has(id)) return row;
    const cells = fresh.get(id);
    if (cells) {
      records.set(id, { id, assignment: assignment.digest, cells });
      return regraded(row, cells, known.get(id)?.cells, changes);
    }
    const record = known.get(id) ?? { id, assignment: fits(row, assignment) ? assignment.digest : undefined };
    records.set(id, record);
    changes.kept++;
    const kept = { ...record.cells, ...row, id };
    if (record.assignment === assignment.digest)
      return row.status === "stale" ? { ...kept, status: row.score ? "graded" : "error" } : kept;
    changes.stale.push(id);
    return { ...kept, status: "stale" };
  });

  const newcomers = graded.filter(({ id = "" }) => !records.has(id));
  for (const cells of newcomers) {
    const { id = "" } = cells;
    records.set(id, { id, assignment: assignment.digest, cells });
    changes.added.push(id);
  }
  const rows = withNewcomers(updated, studentRows, newcomers);
  const columns = mergeColumns(sheet.columns, Object.keys(graded[0] ?? {}), rows);
  return { sheet: { ...sheet, columns, rows }, records: [...records.values()], changes };
}
