import { zipSync } from "fflate";
import { formatPoints } from "../../../problem/model/points.ts";
import { printableLine } from "../../../problem/model/text.ts";
import { verdictWords } from "../../../problem/model/verdict.ts";
import type { Marks } from "../marks.ts";
import { stepLines } from "../marks.ts";
import { applyTerms } from "../policy/terms.ts";
import { feedbackName } from "../results-folder.ts";
import type { Roster } from "../roster/roster.ts";
import type { Upload, UploadedMark } from "../roster/upload.ts";
import { fillRoster } from "../roster/upload.ts";
import type { ClassPlan } from "./plan.ts";
import type { Student } from "./students.ts";

/** `unzip` takes the names in any other zip for DOS's, though they are marked as UTF-8. */
export const MADE_ON_UNIX = { os: 3, attrs: 0o100644 * 2 ** 16 };

function commentOn(marks: Marks): string {
  const outOf = ({ score, maxScore }: Pick<Marks, "score" | "maxScore">): string =>
    `${formatPoints(score ?? 0)}/${formatPoints(maxScore)}`;
  const results = marks.results.map((result) => `${result.problem} ${outOf(result)}, ${verdictWords(result.verdict)}`);
  return printableLine([outOf(marks), ...results, ...stepLines(marks)].join("; ").replace(/\s+/g, " "));
}

/** Moodle finds the student by the number in the name, and takes all that follows the prefix as the file's own name. */
function entryName({ id, identity, enrolled }: Student, roster: Roster | undefined): string {
  const isRenumbered = roster?.lms === "moodle" && enrolled && enrolled.number !== identity?.number;
  const prefix = isRenumbered
    ? `${enrolled.name.replace(/[_/]/g, " ")}_${enrolled.number}_assignsubmission_file_`
    : identity?.feedbackPrefix;
  return printableLine(prefix === undefined ? feedbackName(id) : `${prefix}feedback.md`).replaceAll("\\", "-");
}

export interface UploadCollector {
  /** A mark that is held, or that is no mark, goes nowhere. */
  add(student: Student, marks: Marks, feedback: string): void;
  feedbackZip(): Uint8Array;
  upload(): Upload | undefined;
}

/** Gathers what goes back to the LMS. It is made from marks alone, so it holds nothing that students may not see. */
export function uploadCollector({ roster, column, points, absent }: ClassPlan): UploadCollector {
  const files: Record<string, Uint8Array> = {};
  const uploaded = absent.flatMap(({ enrolled, decision: { score, comment = "" } = {} }): UploadedMark[] =>
    enrolled && score !== undefined
      ? [{ student: enrolled, score, comment: `${score}/${points}; set by the teacher${comment && ": "}${comment}` }]
      : [],
  );
  const partners = absent.filter(({ partnerOf, decision }) => partnerOf && decision?.score === undefined);
  const upload = ({ enrolled }: Student, marks: Marks): void => {
    if (enrolled && column) uploaded.push({ student: enrolled, score: marks.score ?? 0, comment: commentOn(marks) });
  };
  return {
    add(student, marks, feedback) {
      if (marks.score === null || marks.isHeld) return;
      files[entryName(student, roster)] = Buffer.from(feedback);
      upload(student, marks);
      for (const partner of partners.filter(({ partnerOf }) => partnerOf === student)) {
        const { score, steps } = applyTerms(marks.score, marks.maxScore, partner.decision ?? {});
        upload(partner, { ...marks, score, steps: [...(marks.steps ?? []), ...steps] });
      }
    },
    feedbackZip: () => zipSync(files, MADE_ON_UNIX),
    upload: () => roster && column && fillRoster(roster, column, points, uploaded),
  };
}
