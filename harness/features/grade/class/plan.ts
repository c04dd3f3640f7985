import { existsSync } from "node:fs";
import { basename, extname } from "node:path";
import { UserError } from "../../../problem/model/diagnostic.ts";
import { roundPoints } from "../../../problem/model/points.ts";
import type { Assignment } from "../assignment.ts";
import type { Lms } from "../intake/lms-names.ts";
import type { Layout } from "../layout.ts";
import type { Part } from "../parts.ts";
import { readDecisions } from "../policy/decisions.ts";
import { termsFinder } from "../policy/student-terms.ts";
import type { Terms } from "../policy/terms.ts";
import type { GradeColumn } from "../roster/grade-column.ts";
import { gradeColumn } from "../roster/grade-column.ts";
import type { Roster } from "../roster/roster.ts";
import type { AssignmentVersion } from "../version.ts";
import { versionOf } from "../version.ts";
import type { ClassRecord } from "./records.ts";
import { inOrderOf, isCurrent, readClassRecords, recordFinder } from "./records.ts";
import type { Enrolment } from "./students.ts";
import { enrol } from "./students.ts";

export interface ClassRequest {
  assignmentFile: string;
  /** Left out, the file beside the assignment, if there is one. */
  decisions?: string | undefined;
  /** The systems that an upload is to be made for. */
  uploads: Lms[];
  /** The heading of the roster's column for this assignment. */
  column?: string | undefined;
}

/** Who is in the class and on what terms. All of it is settled before any judging, so that a mistake costs no wait. */
export interface ClassPlan extends Enrolment {
  title: string;
  version: AssignmentVersion;
  points: number;
  roster: Roster | undefined;
  column: GradeColumn | undefined;
  decisionsFile: string;
  /** Of those of `students` who come after this run's, and were graded by earlier runs. */
  earlier: ClassRecord[];
  /** Of the last of `students`, who were graded under another version of the assignment. */
  stale: ClassRecord[];
  /** Of this run's submissions. */
  terms: Terms[];
}

export function planClass(
  request: ClassRequest,
  layout: Layout,
  assignment: Assignment,
  parts: Part[],
  roster: Roster | undefined,
): ClassPlan {
  const { assignmentFile, uploads } = request;
  const { submissions, out } = layout;
  const title = basename(assignmentFile, extname(assignmentFile));
  const decisionsFile =
    request.decisions ??
    `${assignmentFile.slice(0, assignmentFile.length - extname(assignmentFile).length)}-decisions.yaml`;
  const isTrusted = !layout.notices.some(({ kind }) => kind === "assignment-in-submission");
  const hasDecisions = request.decisions !== undefined || (isTrusted && existsSync(decisionsFile));
  const decisions = hasDecisions ? readDecisions(decisionsFile, assignment) : [];

  const version = versionOf(assignment, parts);
  const records = out === undefined ? [] : readClassRecords(out);
  const [inThisRun, recordOf] = [recordFinder(submissions), recordFinder(records)];
  const others = records.filter((record) => !inThisRun(record));
  const current = new Set(others.filter((record) => isCurrent(record, version.digest, out ?? "")));
  const earlier = [...current].map((record) => inOrderOf(version, record));
  const stale = others.filter((record) => !current.has(record));
  const enrolment = enrol([...submissions, ...earlier, ...stale], roster, decisions);

  const points = roundPoints(version.problems.reduce((sum, problem) => sum + problem.points, 0));
  const names = [title, ...parts.flatMap(({ assigned, session }) => [assigned.id, session.problem.title])];
  const [column] = uploads.map((lms) => gradeColumn(roster, lms, { asked: request.column, names, points }));
  if (column && !enrolment.students.some(({ enrolled }) => enrolled))
    throw new UserError({
      message: "no submission matches a student of the roster, so there would be nothing to upload",
      place: { file: roster?.file ?? "" },
      help: "Moodle numbers students anew for each assignment, so take this one's worksheet; in Canvas, download again once anonymous grading is off",
    });

  const termsOf = termsFinder(assignment.deadline, roster);
  // Regrading one student without the roster must not lift their penalty.
  const terms = enrolment.students
    .slice(0, submissions.length)
    .map((student) => termsOf(student, roster ? undefined : recordOf(student)?.terms?.byRoster));
  return { ...enrolment, title, version, points, roster, column, decisionsFile, terms, earlier, stale };
}
