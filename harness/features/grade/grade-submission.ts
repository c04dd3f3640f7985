import { extname, join } from "node:path";
import { mapConcurrently } from "../../engine/judge/pool.ts";
import type { Session } from "../../engine/judge/session.ts";
import { unjudgedResult } from "../../engine/judge/unjudged.ts";
import type { Verdict } from "../../problem/model/verdict.ts";
import { languageOf } from "../../runtime/languages/registry.ts";
import { featureCacheKey } from "../../runtime/store/remember.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import type { AssignedProblem, Reveal } from "./assignment.ts";
import { markCourseSolutions } from "./course-solutions.ts";
import type { GradeNotice } from "./events.ts";
import type { Executor, Judgement, SubmittedFile } from "./executor.ts";
import { shownName } from "./file-names.ts";
import { findFile, type Listing, listSubmission } from "./find-file.ts";
import { isHookDataCurrent } from "./hook-data.ts";
import type { Submission } from "./layout.ts";
import { isUnjudged } from "./marks.ts";
import { type ResultsFolder, recallJudged } from "./results-folder.ts";
import type { StoredMarks, StoredResult } from "./stored-marks.ts";

/** One problem of the assignment, open for judging. */
export interface Part {
  assigned: AssignedProblem;
  session: Session;
}

/** The cause may quote a hidden case. */
export type OnError = (subject: string, cause: string) => void;

/** Files that were run, and files that had a result already, from an earlier run or an identical file. */
export interface Counts {
  judged: number;
  reused: number;
}

interface GraderSetup {
  workspace: Workspace;
  parts: Part[];
  partsAtOnce: number;
  reveal: Reveal;
  search: boolean;
  impliedImports: boolean;
  executor: Executor;
  results: ResultsFolder;
  onError: OnError;
  onEvent(notice: GradeNotice): void;
}

interface SubmissionGrader {
  counts: Counts;
  grade(submission: Submission): Promise<StoredMarks>;
}

/** Undefined once the result is in the folder. Otherwise, what must be tried again by the next run. */
type Unkept = Judgement | undefined;

const WITHHELD_CAUSE =
  "the judge failed, which says nothing about this file; the staff can find the cause in errors.log";

/** Finds each submission's files, and judges those that have no result yet. */
export function submissionGrader(setup: GraderSetup): SubmissionGrader {
  const { parts, reveal, search, impliedImports, executor, results } = setup;
  const counts = { judged: 0, reused: 0 };
  const problems = parts.map(({ session }) => session.problem);
  const problemKeys = parts.map(({ session }) => {
    const { timeLimitMs, timeScale, memoryBytes } = session.settings;
    return JSON.stringify([
      session.digest(),
      timeLimitMs,
      timeScale,
      memoryBytes,
      reveal,
      ...(search ? ["search"] : []),
      impliedImports,
      ...(session.settings.sanitize ? ["sanitize"] : []),
    ]);
  });

  const started = new Map<string, Promise<Unkept>>();
  const judgeUnlessKept = async (session: Session, file: SubmittedFile, key: string): Promise<Unkept> => {
    const earlier = recallJudged(results.path, key);
    if (earlier && isHookDataCurrent(session.problem, earlier.hookData) && (await executor.accepts(earlier))) {
      counts.reused++;
      return undefined;
    }
    const judgement = await executor.judge(session, file, key);
    if (judgement.error !== undefined || isUnjudged(judgement.result)) return judgement;
    counts.judged++;
    results.keep(key, judgement);
    return undefined;
  };

  const gradePart = async (submission: Submission, listing: Listing, index: number): Promise<StoredResult> => {
    const { assigned, session } = parts[index] as Part;
    const { points } = assigned;
    const found = findFile(listing, assigned);
    const path = found.verdict ? "" : found.path;
    const names = { solution: shownName(path), file: join(submission.folder, path) };
    const unjudged = (verdict: Verdict, message: string): StoredResult => {
      const identity = { ...names, language: languageOf(path)?.id ?? "" };
      const result = unjudgedResult(session, identity, verdict, { shrunk: false, message, printed: "" });
      return { kind: "unjudged", points, result: { ...result, isolation: executor.isolation } };
    };
    if (found.verdict) return unjudged(found.verdict, shownName(found.message));
    const file = { extension: extname(path).toLowerCase(), text: found.text, reveal, search, impliedImports };
    const key = featureCacheKey("judged", problemKeys[index] ?? "", file.extension, file.text);
    const isRepeat = started.has(key);
    if (!isRepeat) started.set(key, judgeUnlessKept(session, file, key));
    const unkept = await started.get(key);
    if (!unkept) {
      if (isRepeat) counts.reused++;
      return { kind: "judged", points, key, ...names };
    }
    if (unkept.error === undefined) return unjudged("skipped", unkept.result.failure?.message ?? "");
    setup.onError(`${submission.id}, ${assigned.id}`, unkept.error);
    return unjudged("judge-error", reveal === "all" ? unkept.error : WITHHELD_CAUSE);
  };

  let hasWarned = false;
  return {
    counts,
    async grade(submission) {
      const listing = markCourseSolutions(listSubmission(submission.folder), setup.workspace, problems);
      const reference = listing.files.find(({ ofCourse }) => ofCourse === "reference");
      if (reference && !hasWarned) {
        hasWarned = true;
        setup.onEvent({ kind: "reference-in-submission", submission: submission.id, path: reference.path });
      }
      const own = await mapConcurrently(parts, setup.partsAtOnce, (_, index) => gradePart(submission, listing, index));
      return { id: submission.id, results: own };
    },
  };
}
