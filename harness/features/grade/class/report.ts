import { mapConcurrently } from "../../../engine/judge/pool.ts";
import type { SolutionResult } from "../../../problem/model/result.ts";
import { digest } from "../../../runtime/store/cache.js";
import type { Bug } from "../bugs/group.ts";
import { bugCollector } from "../bugs/group.ts";
import { byName } from "../file-names.ts";
import type { Marks } from "../marks.ts";
import type { Part } from "../parts.ts";
import { pointsOf } from "../parts.ts";
import type { Deadline } from "../policy/late.ts";
import type { Likeness } from "../similar/likeness.ts";
import { byStrength, similarityFinder } from "../similar/likeness.ts";
import type { FullMarks, ReadStudent, StoredMarks } from "../stored-marks.ts";
import type { ShownLikeness } from "./compared-code.ts";
import { comparedText, languageOfKept, withLines } from "./compared-code.ts";
import type { Concern } from "./concerns.ts";
import { concernsAbout, concernsAboutOthers, nameOf, unplaced } from "./concerns.ts";
import type { ClassPlan } from "./plan.ts";
import type { Student } from "./students.ts";

/** On the page. The JSON report has them all. */
const MAX_LIKENESSES_SHOWN = 50;

/** A line of the class's table. */
export interface StudentRow extends Pick<Marks, "id" | "score" | "isHeld"> {
  name: string;
  isLate: boolean;
  results: Pick<SolutionResult, "verdict" | "score">[];
}

export interface ReportedProblem {
  id: string;
  title: string;
  points: number;
  /** As in `Similarity`. */
  isShort: boolean;
}

/** What the teacher is told of a class. It shows hidden cases and other students' code. */
export interface ClassReport {
  title: string;
  points: number;
  deadline: Deadline | undefined;
  decisionsFile: string;
  problems: ReportedProblem[];
  rows: StudentRow[];
  concerns: Concern[];
  bugs: Bug[];
  likenesses: Likeness[];
  shownLikenesses: ShownLikeness[];
}

export interface Reviewer {
  add(student: Student, record: StoredMarks, full: FullMarks): Promise<void>;
  finish(read: ReadStudent): Promise<ClassReport>;
}

/** Goes through a class once, keeping a row, a fingerprint and a group of each student. */
export function classReviewer(plan: ClassPlan, parts: Part[], deadline: Deadline | undefined): Reviewer {
  const rows: StudentRow[] = [];
  const concerns: Concern[] = [...unplaced(plan).values(), ...concernsAboutOthers(plan)];
  const bugs = bugCollector();
  const finders = parts.map(({ session }) => similarityFinder(session.problem));
  const compared = new Set<string>();
  return {
    async add(student, record, { marks, kept }) {
      const { id, score, isHeld, results } = marks;
      const isLate = /^(late|unknown)$/.test(record.terms?.lateness?.kind ?? "");
      rows.push({
        id,
        name: nameOf(student),
        score,
        isHeld,
        isLate,
        results: results.map(({ verdict, score }) => ({ verdict, score })),
      });
      concerns.push(...concernsAbout(student, record, marks));
      for (const [index, one] of kept.entries()) {
        if (!one) continue;
        if (one.diagnosis) bugs.add(one.result.problem, id, one.text, one.diagnosis);
        // Moodle gives each member of a group the group's files.
        const ofGroup = student.enrolled?.group && digest(student.enrolled.group, String(index), one.text);
        if (ofGroup && compared.has(ofGroup)) continue;
        if (ofGroup) compared.add(ofGroup);
        await finders[index]?.add(id, languageOfKept(one), await comparedText(kept, index, parts));
      }
    },
    async finish(read) {
      const found = await mapConcurrently(finders, 1, (finder) => finder.finish());
      const shown = await mapConcurrently(found, 1, ({ likenesses, ignored }, index) =>
        mapConcurrently(likenesses.slice(0, MAX_LIKENESSES_SHOWN), 1, (likeness) =>
          withLines(likeness, index, ignored, read, parts),
        ),
      );
      const problems = parts.map((part, index) => {
        const { id, title } = part.session.problem;
        return { id, title, points: pointsOf(part), isShort: found[index]?.isShort ?? false };
      });
      const { title, points, decisionsFile } = plan;
      const likenesses = found.flatMap((one) => one.likenesses).sort(byStrength);
      rows.sort((a, b) => byName(a.name, b.name));
      return {
        title,
        points,
        deadline,
        decisionsFile,
        problems,
        rows,
        concerns,
        bugs: bugs.bugs(),
        likenesses,
        shownLikenesses: shown.flat(),
      };
    },
  };
}
