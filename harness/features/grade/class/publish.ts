import { printableLine } from "../../../problem/model/text.ts";
import type { GradeEvent } from "../events.ts";
import type { Sheet } from "../gradebook/sheet.ts";
import type { Marks } from "../marks.ts";
import type { Part } from "../parts.ts";
import type { Deadline } from "../policy/late.ts";
import type { ResultsFolder } from "../results-folder.ts";
import type { Upload } from "../roster/upload.ts";
import type { ReadStudent } from "../stored-marks.ts";
import { readFullMarks } from "../stored-marks.ts";
import { unplaced } from "./concerns.ts";
import type { ClassPlan } from "./plan.ts";
import type { ClassRecord } from "./records.ts";
import { writeClassRecords } from "./records.ts";
import type { ClassReport } from "./report.ts";
import { classReviewer } from "./report.ts";
import type { Student } from "./students.ts";
import { uploadCollector } from "./uploads.ts";

/** The views that give the text of the files in the results folder. */
export interface FileViews {
  feedback(marks: Marks): string;
  gradebook(sheet: Sheet): string;
  page(report: ClassReport, read: ReadStudent): Generator<string>;
}

export interface Published {
  /** Absent for one submission that belongs to no class. */
  report?: ClassReport | undefined;
  upload?: Upload | undefined;
}

interface Publication {
  plan: ClassPlan;
  /** Of this run. */
  records: ClassRecord[];
  /** The scores that the teacher changed in the gradebook, by its ids. Absent where there is no class. */
  edited: Map<string, number> | undefined;
  parts: Part[];
  deadline: Deadline | undefined;
  results: ResultsFolder;
  views: FileViews;
  onEvent(event: GradeEvent): void;
}

/** Writes what is about the whole class, with the students of earlier runs in it. */
export async function publish({
  plan,
  edited,
  parts,
  deadline,
  results,
  views,
  onEvent,
  ...run
}: Publication): Promise<Published> {
  const own = [...run.records, ...plan.earlier];
  if (edited) writeClassRecords(results, [...own, ...plan.stale]);
  const records = own.map((record) => ({
    ...record,
    terms: { ...record.terms, edited: edited?.get(printableLine(record.id)) },
  }));
  const reviewer = edited && classReviewer(plan, parts, deadline);
  const uploads = uploadCollector(plan);
  const withoutPlace = unplaced(plan);
  for (const [index, record] of records.entries()) {
    const student = plan.students[index] as Student;
    const full = readFullMarks(results.path, record);
    const feedback = views.feedback(full.marks);
    if (record.terms.edited !== undefined) results.writeFeedback(record.id, feedback);
    const isPlaced = student.enrolled ? !withoutPlace.has(student) : student.decision?.roster !== "none";
    if (isPlaced) uploads.add(student, full.marks, feedback);
    await reviewer?.add(student, record, full);
    if (reviewer) onEvent({ kind: "comparing", done: index + 1, total: records.length });
    // A signal to stop has to be heard.
    if (index % 20 === 19) await new Promise(setImmediate);
  }
  if (!reviewer) return { upload: uploads.upload() };
  const byId = new Map(records.map((record) => [record.id, record]));
  const read: ReadStudent = (id) => readFullMarks(results.path, byId.get(id) as ClassRecord);
  const report = await reviewer.finish(read);
  results.write("feedback.zip", uploads.feedbackZip());
  results.write("class.html", views.page(report, read));
  return { report, upload: uploads.upload() };
}
