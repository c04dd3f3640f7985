import { someOf } from "../../../problem/model/text.ts";
import type { Marks } from "../marks.ts";
import { isUnjudged } from "../marks.ts";
import type { Enrolled } from "../roster/roster.ts";
import type { StoredMarks, StoredResult } from "../stored-marks.ts";
import { isUnsettled } from "../stored-marks.ts";
import type { ClassPlan } from "./plan.ts";
import type { Student } from "./students.ts";

/** Something that the teacher should look at. */
export interface Concern {
  /**
   * The first four keep a mark out of the uploads. `unsettled`: it is not clear which file was meant. `ungraded`: the
   * judge could not say. `unmatched`: nobody on the roster, or a student who has another submission. `stale`: graded
   * under another version of the assignment.
   */
  kind: "unsettled" | "ungraded" | "unmatched" | "stale" | "late" | "chosen" | "missing" | "absent";
  id: string;
  name: string;
  problem?: string | undefined;
  message: string;
  /** An entry for the decisions file that would settle it. */
  suggestion?: Record<string, unknown> | undefined;
}

export const nameOf = ({ id, name, enrolled }: Student): string => enrolled?.name ?? name ?? id;

export function concernsAbout(student: Student, record: StoredMarks, marks: Marks): Concern[] {
  const who = { id: student.id, name: nameOf(student) };
  const ofResults = marks.results.flatMap((result, index): Concern[] => {
    const stored = record.results[index] as StoredResult;
    const { problem, verdict, failure, score } = result;
    const about = { ...who, problem, message: stored.note ?? failure?.message ?? "" };
    const suggestion = {
      files: { [problem]: stored.doubt?.candidates.find((path) => path !== result.solution) ?? "none" },
    };
    if (isUnjudged(result)) return marks.score === null ? [{ ...about, kind: "ungraded" }] : [];
    if (marks.isHeld && isUnsettled(stored, result)) {
      const isGuess = stored.kind === "judged";
      const message = isGuess
        ? `${about.message}, and it earned nothing`
        : about.message.replace("; keep only one", "");
      const confirmation = isGuess &&
        stored.doubt?.candidates.length === 1 && { files: { [problem]: result.solution } };
      return [{ ...about, kind: "unsettled", message, suggestion: confirmation || suggestion }];
    }
    if (verdict === "missing") return [{ ...about, kind: "missing" }];
    // Another file could not have earned more than full marks.
    return stored.doubt && (score ?? 0) < result.maxScore && stored.doubt.candidates.length > 1
      ? [{ ...about, kind: "chosen", suggestion }]
      : [];
  });
  const lateness = record.terms?.lateness;
  return lateness?.kind === "unknown" ? [...ofResults, { ...who, kind: "late", message: lateness.reason }] : ofResults;
}

/** The students whose marks have no row of the roster to themselves. */
export function unplaced({ students, roster }: ClassPlan): Map<Student, Concern> {
  const byRow = new Map<Enrolled, string[]>();
  for (const { id, enrolled } of students) if (enrolled) byRow.set(enrolled, [...(byRow.get(enrolled) ?? []), id]);
  return new Map(
    students.flatMap((student): [Student, Concern][] => {
      const { id, enrolled, decision } = student;
      const others = (enrolled && byRow.get(enrolled)?.filter((other) => other !== id)) ?? [];
      if (!roster || decision?.roster === "none" || (enrolled && others.length === 0)) return [];
      const message = enrolled ? `is the same student as ${someOf(others)}` : "matches nobody on the roster";
      return [
        [
          student,
          { kind: "unmatched", id, name: nameOf(student), message, suggestion: { roster: enrolled ? "none" : "NAME" } },
        ],
      ];
    }),
  );
}

/** Of those who have no marks to show. */
export function concernsAboutOthers({ students, absent, stale }: ClassPlan): Concern[] {
  const concern =
    (kind: Concern["kind"], message: string) =>
    (student: Student): Concern => ({ kind, id: student.id, name: nameOf(student), message });
  return [
    ...students.slice(students.length - stale.length).map(concern("stale", "was graded before the assignment changed")),
    ...absent.filter(({ partnerOf }) => !partnerOf).map(concern("absent", "handed in nothing")),
  ];
}
