import { suggestName, UserError } from "../../../problem/model/diagnostic.ts";
import { someOf } from "../../../problem/model/text.ts";
import type { Lms } from "../intake/lms-names.ts";
import { hasPhrase } from "../intake/plain-names.ts";
import { columnNamed, headingKey, numberOf } from "./cells.ts";
import { gradeWord, modifiedColumns } from "./kinds.ts";
import type { Roster } from "./roster.ts";

/** Where the marks go in a roster. */
export interface GradeColumn {
  /** One past the last for a column that is to be added. */
  index: number;
  heading: string;
  /** What the LMS takes as full marks, if it says. */
  outOf?: number | undefined;
  /** Moodle's. */
  comments?: number | undefined;
}

/** What an assignment's column may be known by. */
export interface ColumnClues {
  /** The teacher's `--column`. */
  asked?: string | undefined;
  /** The assignment's name, and then its problems'. */
  names: string[];
  points: number;
}

const ASSIGNMENT = /^(.*?)\s*[(（](\d+)[)）]$/s;

function refusal({ file }: Roster, message: string, help: string): UserError {
  return new UserError({ message, place: { file }, help });
}

function askedColumn(roster: Roster, asked: string, among: number[]): number {
  const forms = (index: number): string[] => [
    roster.headings[index] ?? "",
    ...(ASSIGNMENT.exec(roster.headings[index] ?? "")?.slice(1) ?? []),
  ];
  const [found, other] = among.filter((index) => forms(index).some((form) => headingKey(form) === headingKey(asked)));
  if (found !== undefined && other === undefined) return found;
  const known = among.map((index) => roster.headings[index] ?? "");
  const message = `the roster has ${found === undefined ? "no column" : "several columns"} \`${asked}\``;
  throw refusal(
    roster,
    message,
    found === undefined ? suggestName(asked, known, "columns") : "give the number in its heading",
  );
}

/** The row is named in the teacher's language, but is the one above the students that holds numbers. */
export function pointsRow({ rows, students }: Roster): string[] | undefined {
  const above = rows.slice(0, students[0]?.row);
  return (
    rows.find(([first = ""]) => headingKey(first) === "pointspossible") ??
    above.findLast((cells) => cells.some(numberOf))
  );
}

function canvasColumn(roster: Roster, { asked, names, points }: ColumnClues): GradeColumn {
  const { headings, rows, students } = roster;
  const all = headings.flatMap((heading, index) => (ASSIGNMENT.test(heading) ? [index] : []));
  const outOf = (index: number): number | undefined => numberOf(pointsRow(roster)?.[index]) || undefined;
  const column = (index: number): GradeColumn => ({ index, heading: headings[index] ?? "", outOf: outOf(index) });
  if (asked !== undefined) return column(askedColumn(roster, asked, all));
  if (all.length === 0) return { index: headings.length, heading: names[0] ?? "" };

  const title = (index: number): string => ASSIGNMENT.exec(headings[index] ?? "")?.[1] ?? "";
  const isMostlyEmpty = (index: number): boolean =>
    2 * students.filter(({ row }) => numberOf(rows[row]?.[index]) !== undefined).length < students.length;
  const isWorthAsMuch = (index: number): boolean => outOf(index) === points;
  const pools = [
    all.filter((index) => headingKey(title(index)) === headingKey(names[0] ?? "")),
    all.filter((index) => hasPhrase(title(index), names[0] ?? "")),
    all.filter((index) => names.some((name) => hasPhrase(title(index), name))),
    all.length === 1 ? all : all.filter(isMostlyEmpty),
  ];
  const pool = pools.find(({ length }) => length > 0) ?? all;
  const [found, other] = pool.length > 1 && pools.includes(pool) ? pool.filter(isWorthAsMuch) : pool;
  if (found !== undefined && other === undefined) return column(found);
  const listed = someOf(
    pool.map((index) => headings[index] ?? ""),
    12,
  );
  throw refusal(
    roster,
    `cannot tell which column is this assignment's: ${listed}`,
    `name it, as in --column "${title(pool[0] ?? 0)}"`,
  );
}

function moodleColumn(roster: Roster, { asked }: ColumnClues): GradeColumn {
  const { headings, rows, students } = roster;
  const cellsOf = (index: number): string[] => students.map(({ row }) => rows[row]?.[index] ?? "");
  const isMaximum = (index: number): boolean => {
    const [only, other] = new Set(cellsOf(index).map(numberOf));
    return !!only && other === undefined && cellsOf(index).every(numberOf);
  };
  const { grade: modified } = modifiedColumns(headings);
  const lastUniform = headings.findLastIndex((_, index) => index < (modified ?? 0) && isMaximum(index));
  const index =
    asked === undefined
      ? (columnNamed(headings, "Grade", gradeWord(headings)) ?? lastUniform - 1)
      : askedColumn(roster, asked, [...headings.keys()]);
  if (index < 1) throw refusal(roster, "cannot tell which column holds the grade", "name it with --column");
  if (modified === undefined)
    throw refusal(
      roster,
      "Moodle takes no worksheet without the column `Last modified (grade)`",
      "download the worksheet again",
    );
  const maximum = columnNamed(headings, "Maximum grade") ?? (isMaximum(index + 1) ? index + 1 : undefined);
  if (
    maximum === undefined &&
    (columnNamed(headings, "Scale") !== undefined || cellsOf(index + 1).some((cell) => cell.includes("\n")))
  )
    throw refusal(
      roster,
      "this assignment is graded on a scale of words",
      "set its grade type to Point, and download the worksheet again",
    );
  const isEnglish = columnNamed(headings, "Identifier") !== undefined;
  const comments =
    columnNamed(headings, "Feedback comments") ?? (!isEnglish && headings[modified + 1] ? modified + 1 : undefined);
  return {
    index,
    heading: headings[index] ?? "",
    outOf: cellsOf(maximum ?? -1)
      .map(numberOf)
      .find(Boolean),
    comments,
  };
}

export function gradeColumn(roster: Roster | undefined, lms: Lms, clues: ColumnClues): GradeColumn {
  const source = lms === "canvas" ? "Canvas's gradebook export" : "Moodle's grading worksheet";
  if (!roster)
    throw new UserError({
      message: `a ${lms} report is the roster with the marks filled in`,
      help: `give ${source} with --roster`,
    });
  if (roster.lms !== lms)
    throw refusal(roster, `the roster is not ${source}`, `give that with --roster, or leave out the ${lms} reporter`);
  return lms === "canvas" ? canvasColumn(roster, clues) : moodleColumn(roster, clues);
}
