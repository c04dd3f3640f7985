import type { Lms } from "../intake/lms-names.ts";
import { numberOf } from "./cells.ts";
import type { GradeColumn } from "./grade-column.ts";
import { pointsRow } from "./grade-column.ts";
import type { Enrolled, Roster } from "./roster.ts";

/** A roster with the marks filled in. */
export interface Upload extends Pick<Roster, "headings" | "rows" | "delimiter" | "hasBom" | "ownColumns"> {
  summary: UploadSummary;
}

export interface UploadSummary {
  lms: Lms;
  heading: string;
  isNewColumn: boolean;
  filled: number;
  /** The names of those who had another grade in the roster. */
  replaced: string[];
  excused: string[];
  /** Those above the maximum, which Moodle would refuse. */
  capped: string[];
  scaled?: { from: number; to: number } | undefined;
}

export interface UploadedMark {
  student: Enrolled;
  score: number;
  /** One line on how the mark was reached. */
  comment: string;
}

const COMMENT_LEAD = "Automatic mark: ";

/** Moodle shows the cell as HTML. What the teacher wrote there before is kept. */
function withComment(cell: string, comment: string): string {
  const earlier = (cell.split(COMMENT_LEAD)[0] ?? "").trim();
  return `${earlier} ${COMMENT_LEAD}${comment.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}`.trim();
}

export function fillRoster(roster: Roster, column: GradeColumn, points: number, marks: UploadedMark[]): Upload {
  const { index, heading, outOf = points, comments } = column;
  const lms = roster.lms as Lms;
  const isNewColumn = index === roster.headings.length;
  const possible = pointsRow(roster);
  const rows = roster.rows.map((cells) =>
    isNewColumn ? [...cells, cells === possible ? String(points) : ""] : [...cells],
  );
  // Moodle reads a decimal point in every language. Canvas reads what it wrote.
  const delimiter = lms === "canvas" && roster.delimiter === ";" ? ";" : ",";
  const decimals =
    lms === "canvas" ? [possible ?? [], ...rows].flat().find((cell) => /^\d+[.,]\d\d?$/.test(cell.trim())) : ".";
  const usesComma = decimals === undefined ? delimiter === ";" : decimals.includes(",");
  const scaled = outOf === points || points === 0 ? undefined : { from: points, to: outOf };
  const summary: UploadSummary = {
    lms,
    heading,
    isNewColumn,
    filled: 0,
    replaced: [],
    excused: [],
    capped: [],
    scaled,
  };
  for (const { student, score, comment } of marks) {
    const cells = rows[student.row] as string[];
    const before = cells[index]?.trim() ?? "";
    if (/^(EX|excused)$/i.test(before)) {
      summary.excused.push(student.name);
      continue;
    }
    let grade = Number((scaled ? (score * outOf) / points : score).toFixed(2));
    if (lms === "moodle" && grade > outOf) {
      summary.capped.push(student.name);
      grade = outOf;
    }
    if ((numberOf(before) ?? grade) !== grade) summary.replaced.push(student.name);
    cells[index] = usesComma ? String(grade).replace(".", ",") : String(grade);
    if (comments !== undefined) cells[comments] = withComment(cells[comments] ?? "", comment);
    summary.filled++;
  }
  const headings = isNewColumn ? [...roster.headings, heading] : roster.headings;
  return { headings, rows, delimiter, hasBom: roster.hasBom, ownColumns: roster.ownColumns, summary };
}
