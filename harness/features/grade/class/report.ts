import { mapConcurrently } from "../../../engine/judge/pool.ts";
import { nameKey } from "../../../problem/model/problem.ts";
import type { SolutionResult } from "../../../problem/model/result.ts";
import { applyEdits, blanking } from "../../../runtime/languages/edits.ts";
import type { Language } from "../../../runtime/languages/language.ts";
import { outlineOf } from "../../../runtime/languages/outline.ts";
import { languageOf } from "../../../runtime/languages/registry.ts";
import { digest } from "../../../runtime/store/cache.js";
import type { Bug } from "../bugs/group.ts";
import { bugCollector } from "../bugs/group.ts";
import { byName } from "../file-names.ts";
import type { Part } from "../grade-submission.ts";
import type { Marks } from "../marks.ts";
import { pointsOf } from "../open-parts.ts";
import type { Deadline } from "../policy/late.ts";
import type { Kept } from "../results-folder.ts";
import type { Fingerprints } from "../similar/fingerprints.ts";
import { fingerprintsOf } from "../similar/fingerprints.ts";
import type { Likeness } from "../similar/likeness.ts";
import { byStrength, sharedLines, similarityFinder } from "../similar/likeness.ts";
import type { FullMarks, StoredMarks } from "../stored-marks.ts";
import type { Concern } from "./concerns.ts";
import { concernsAbout, concernsAboutOthers, nameOf, unplaced } from "./concerns.ts";
import type { ClassPlan } from "./plan.ts";
import type { Student } from "./students.ts";

/** On the page. The JSON report has them all. */
export const MAX_LIKENESSES_SHOWN = 50;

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

export interface ShownLikeness extends Likeness {
  /** For the first of each side, the lines that the other has too. */
  lines: number[][];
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

/** Reads one student at a time from the results folder, so that a class never has to fit in memory. */
export type ReadStudent = (id: string) => FullMarks;

export interface Reviewer {
  add(student: Student, record: StoredMarks, full: FullMarks): Promise<void>;
  finish(read: ReadStudent): Promise<ClassReport>;
}

const languageOfKept = ({ result }: Kept): Language => languageOf(result.solution) as Language;

/** A file that answers several problems is compared for each without the others' functions. No line moves. */
async function comparedText(all: FullMarks["kept"], index: number, parts: Part[]): Promise<string> {
  const kept = all[index] as Kept;
  const nameAt = (place: number): string[] => {
    const task = parts[place]?.session.problem.task;
    return task && task.kind !== "text" && all[place]?.text === kept.text ? [nameKey(task.name)] : [];
  };
  const others = parts.flatMap((_, place) => nameAt(place)).filter((name) => name !== nameAt(index)[0]);
  if (others.length === 0) return kept.text;
  const { definitions } = await outlineOf(languageOfKept(kept), kept.text);
  const foreign = definitions.filter(({ name, kind }) => kind === "function" && others.includes(nameKey(name)));
  return applyEdits(
    kept.text,
    foreign.map(({ start, end }) => blanking(kept.text, start, end)),
  );
}

async function withLines(
  likeness: Likeness,
  index: number,
  ignored: Set<number>,
  read: ReadStudent,
  parts: Part[],
): Promise<ShownLikeness> {
  const { left, right, model } = likeness;
  const printsOf = async (id = ""): Promise<Fingerprints> => {
    const { kept } = read(id);
    return fingerprintsOf(languageOfKept(kept[index] as Kept), await comparedText(kept, index, parts), true);
  };
  const other = await (model
    ? fingerprintsOf(languageOf(model.name) as Language, model.text, true)
    : printsOf(right[0]));
  return { ...likeness, lines: sharedLines(await printsOf(left[0]), other, model ? new Set() : ignored) };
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
