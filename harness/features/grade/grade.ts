import { extname, join } from "node:path";
import { mapConcurrently } from "../../engine/judge/pool.ts";
import type { Session } from "../../engine/judge/session.ts";
import { unjudgedResult } from "../../engine/judge/unjudged.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import type { Verdict } from "../../problem/model/verdict.ts";
import { languageOf } from "../../runtime/languages/registry.ts";
import { cacheKey } from "../../runtime/store/remember.ts";
import { markdownFeedback } from "../../views/data/markdown.ts";
import { isUnjudged, type Marks, marksOf } from "../../views/data/marks.ts";
import type { AssignedProblem, Reveal } from "./assignment.ts";
import type { Examiner, Judgement, SubmittedFile } from "./examiner.ts";
import { findFile, type Listing, listSubmission } from "./find-file.ts";
import type { Submission } from "./layout.ts";
import { inPoints, underName } from "./mark.ts";
import type { ResultsFolder } from "./results-folder.ts";

export interface Part {
  assigned: AssignedProblem;
  session: Session;
}

/** The cause may quote a hidden case. */
export type OnError = (subject: string, cause: string) => void;

export interface Grading {
  parts: Part[];
  reveal: Reveal;
  submissions: Submission[];
  examiner: Examiner;
  folder: ResultsFolder;
  onGraded(marks: Marks): void;
  onError: OnError;
}

export interface Graded {
  submissions(): Iterable<Marks>;
  /** Files that were run, and files that had a result already, from an earlier run or an identical file. */
  counts: { judged: number; reused: number };
}

/** Reads a result when it is wanted. Results stay on disk, so that memory does not grow with the class. */
type ResultReader = () => SolutionResult;

/** Undefined once the result is in the folder. Otherwise, what must be tried again by the next run. */
type Unkept = Judgement | undefined;

const WITHHELD_CAUSE =
  "the judge failed, which says nothing about this file; the staff can find the cause in errors.log";

function keptResult(folder: ResultsFolder, key: string, path: string, submission: Submission): ResultReader {
  return () => {
    const kept = folder.recall(key);
    if (!kept) throw new Error(`${folder.path} was changed during grading; run the command again`);
    return underName(kept.result, path, join(submission.folder, path));
  };
}

const heldResult =
  (result: SolutionResult): ResultReader =>
  () =>
    result;

/** Writes each result, and each submission's feedback, as soon as it is known. */
export async function gradeAll(grading: Grading): Promise<Graded> {
  const { parts, reveal, submissions, examiner, folder } = grading;
  const counts = { judged: 0, reused: 0 };
  const terms = parts.map(({ session }) => {
    const { timeLimitMs, timeScale, memoryBytes } = session.settings;
    return JSON.stringify([session.digest(), timeLimitMs, timeScale, memoryBytes, reveal]);
  });

  const begun = new Map<string, Promise<Unkept>>();
  const settle = async (session: Session, script: SubmittedFile, key: string): Promise<Unkept> => {
    const earlier = folder.recall(key);
    if (earlier && (await examiner.accepts(earlier))) {
      counts.reused++;
      return undefined;
    }
    const judgement = await examiner.examine(session, script, key);
    if (judgement.error !== undefined || isUnjudged(judgement.result)) return judgement;
    counts.judged++;
    folder.keep(key, judgement);
    return undefined;
  };

  const gradePart = async (submission: Submission, listing: Listing, index: number): Promise<ResultReader> => {
    const { assigned, session } = parts[index] as Part;
    const unjudged = (verdict: Verdict, message: string, path = ""): ResultReader => {
      const identity = { solution: path, file: join(submission.folder, path), language: languageOf(path)?.id ?? "" };
      const result = unjudgedResult(session, identity, verdict, { shrunk: false, message, printed: "" });
      return heldResult({ ...result, isolation: examiner.isolation });
    };
    const found = findFile(listing, assigned);
    if (found.verdict) return unjudged(found.verdict, found.message);
    const script = { extension: extname(found.path).toLowerCase(), text: found.text, reveal };
    const key = cacheKey("judged", terms[index] ?? "", script.extension, script.text);
    const twin = begun.get(key);
    if (!twin) begun.set(key, settle(session, script, key));
    const unkept = await begun.get(key);
    if (!unkept) {
      if (twin) counts.reused++;
      return keptResult(folder, key, found.path, submission);
    }
    if (unkept.error === undefined) return unjudged("skipped", unkept.result.failure?.message ?? "", found.path);
    grading.onError(`${submission.id}, ${assigned.id}`, unkept.error);
    return unjudged("judge-error", reveal === "all" ? unkept.error : WITHHELD_CAUSE, found.path);
  };

  const marksFrom = ({ id }: Submission, readers: ResultReader[]): Marks =>
    marksOf(
      id,
      readers.map((read, index) => inPoints(read(), parts[index]?.assigned.points)),
    );
  // Cores that a small class leaves idle go to each submission's problems.
  const partsAtOnce = Math.max(1, Math.floor(examiner.capacity / submissions.length));
  const readers = await mapConcurrently(submissions, examiner.capacity, async (submission) => {
    const listing = listSubmission(submission.folder);
    const own = await mapConcurrently(parts, partsAtOnce, (_part, index) => gradePart(submission, listing, index));
    const marks = marksFrom(submission, own);
    folder.writeFeedback(submission.id, markdownFeedback(marks));
    grading.onGraded(marks);
    return own;
  });
  return {
    counts,
    *submissions() {
      for (const [index, submission] of submissions.entries()) yield marksFrom(submission, readers[index] ?? []);
    },
  };
}
