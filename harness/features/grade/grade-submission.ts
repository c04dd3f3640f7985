import { mapConcurrently } from "../../engine/judge/pool.ts";
import type { Session } from "../../engine/judge/session.ts";
import { unjudgedResult } from "../../engine/judge/unjudged.ts";
import type { Verdict } from "../../problem/model/verdict.ts";
import { languageOf } from "../../runtime/languages/registry.ts";
import { featureCacheKey } from "../../runtime/store/remember.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import type { GradeNotice } from "./events.ts";
import type { Executor, Judgement, SubmittedFile } from "./executor.ts";
import { shownName } from "./file-names.ts";
import { isHookDataCurrent } from "./hook-data.ts";
import { soughtIn } from "./intake/clues.ts";
import { markCourseSolutions } from "./intake/course-solutions.ts";
import type { Submission } from "./intake/download.ts";
import type { FileDecisions, Found } from "./intake/find-work.ts";
import { findWork } from "./intake/find-work.ts";
import { listSubmission } from "./intake/listing.ts";
import { NEUTRAL_STEM } from "./intake/read-source.ts";
import { isUnjudged } from "./marks.ts";
import type { Part } from "./parts.ts";
import type { ResultsFolder } from "./results-folder.ts";
import { recallJudged } from "./results-folder.ts";
import type { StoredResult } from "./stored-marks.ts";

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
  options: Omit<SubmittedFile, "extension" | "text" | "helpers">;
  executor: Executor;
  results: ResultsFolder;
  onError: OnError;
  onEvent(notice: GradeNotice): void;
}

interface SubmissionGrader {
  counts: Counts;
  grade(submission: Submission, decisions: FileDecisions | undefined): Promise<StoredResult[]>;
}

const WITHHELD_CAUSE =
  "the judge failed, which says nothing about this file; the staff can find the cause in errors.log";

/** Finds each submission's files, and judges those that have no result yet. */
export function submissionGrader(setup: GraderSetup): SubmissionGrader {
  const { parts, options, executor, results } = setup;
  const { reveal, search, impliedImports, diagnoses } = options;
  const counts = { judged: 0, reused: 0 };
  const problems = parts.map(({ session }) => session.problem);
  const sought = soughtIn(parts.map(({ assigned, session }) => ({ assigned, task: session.problem.task })));
  const problemKeys = parts.map(({ session }) => {
    const { timeLimitMs, timeScale, memoryBytes, sanitize } = session.settings;
    return JSON.stringify([
      session.digest(),
      timeLimitMs,
      timeScale,
      memoryBytes,
      reveal,
      search,
      impliedImports,
      sanitize,
    ]);
  });
  const started = new Map<string, Promise<Judgement | undefined>>();

  /** Undefined once the result is in the folder. Otherwise the failure, which the next run must try again. */
  const judgeUnlessKept = async (
    session: Session,
    file: SubmittedFile,
    key: string,
  ): Promise<Judgement | undefined> => {
    const earlier = recallJudged(results.path, key);
    const isWhole = earlier && (!diagnoses || earlier.diagnosis || earlier.result.verdict === "accepted");
    if (isWhole && isHookDataCurrent(session.problem, earlier.hookData) && (await executor.accepts(earlier))) {
      counts.reused++;
      return undefined;
    }
    const judgement = await executor.judge(session, file, `${key} ${diagnoses}`);
    if (judgement.error !== undefined || isUnjudged(judgement.result)) return judgement;
    counts.judged++;
    results.keep(key, { ...judgement, text: file.text, helpers: file.helpers });
    return undefined;
  };

  const gradePart = async (submission: Submission, found: Found, index: number): Promise<StoredResult> => {
    const { assigned, session } = parts[index] as Part;
    const common = { points: assigned.points, doubt: found.doubt };
    const names = found.verdict
      ? { solution: "", file: submission.pieces[0]?.entry.location ?? "" }
      : { solution: shownName(found.path), file: found.location };
    const unjudged = (verdict: Verdict, message: string): StoredResult => {
      const identity = { ...names, language: (!found.verdict && languageOf(NEUTRAL_STEM + found.extension)?.id) || "" };
      const result = unjudgedResult(session, identity, verdict, { shrunk: false, message, printed: "" });
      return { kind: "unjudged", ...common, result: { ...result, isolation: executor.isolation } };
    };
    if (found.verdict) return unjudged(found.verdict, shownName(found.message));

    const { extension, text, helpers, note } = found;
    const key = featureCacheKey("judged", problemKeys[index] ?? "", extension, text, JSON.stringify(helpers));
    const isRepeat = started.has(key);
    if (!isRepeat) started.set(key, judgeUnlessKept(session, { extension, text, helpers, ...options }, key));
    const unkept = await started.get(key);
    if (!unkept) {
      if (isRepeat) counts.reused++;
      return { kind: "judged", ...common, note, key, ...names };
    }
    if (unkept.error === undefined) return unjudged("skipped", unkept.result.failure?.message ?? "");
    setup.onError(`${submission.id}, ${assigned.id}`, unkept.error);
    return unjudged("judge-error", reveal === "all" ? unkept.error : WITHHELD_CAUSE);
  };

  let hasWarned = false;
  const findIn = async (submission: Submission, decisions: FileDecisions | undefined): Promise<Found[]> => {
    const listing = await markCourseSolutions(await listSubmission(submission.pieces), setup.workspace, problems);
    const reference = listing.files.find(({ ofCourse }) => ofCourse === "reference");
    if (reference && !hasWarned) {
      hasWarned = true;
      setup.onEvent({ kind: "reference-in-submission", submission: submission.id, path: reference.path });
    }
    return findWork(listing, sought, decisions);
  };

  // A queue takes hundreds of submissions at once, and only one at a time may have its zips in memory.
  let lastSearch: Promise<unknown> = Promise.resolve();
  return {
    counts,
    async grade(submission, decisions) {
      const searching = lastSearch.then(() => findIn(submission, decisions));
      lastSearch = searching.catch(() => {});
      return mapConcurrently(await searching, setup.partsAtOnce, (found, index) => gradePart(submission, found, index));
    },
  };
}
