import { dirname, resolve } from "node:path";
import { mapConcurrently } from "../../engine/judge/pool.ts";
import { openSession } from "../../engine/judge/session.ts";
import { DEFAULT_SEED, type Settings } from "../../engine/judge/settings.ts";
import { messageOf, UserError } from "../../problem/model/diagnostic.ts";
import type { IsolationLevel, Verdict } from "../../problem/model/verdict.ts";
import { chooseIsolation, type Isolation } from "../../runtime/process/isolation.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { readAssignment } from "./assignment.ts";
import type { GradeEvent } from "./events.ts";
import { type Executor, localExecutor, requireContainment } from "./executor.ts";
import { exposedSecrets, type Secrets } from "./exposure.ts";
import { type Counts, type OnError, type Part, submissionGrader } from "./grade-submission.ts";
import { type GradebookRow, rowOf } from "./gradebook/row.ts";
import type { Sheet } from "./gradebook/sheet.ts";
import { openGradebook } from "./gradebook/update.ts";
import { type LayoutRequest, planLayout } from "./layout.ts";
import type { Marks } from "./marks.ts";
import { openResultsFolder, temporaryFolder } from "./results-folder.ts";
import { readMarks, type StoredMarks } from "./stored-marks.ts";

export interface GradeRequest extends LayoutRequest {
  /** Replaces the assignment's. */
  seed?: string | undefined;
  limits: Pick<Settings, "timeLimitMs" | "timeScale" | "memoryBytes">;
  /** With a queue no submission runs here, and this is what the workers must have. */
  isolation: IsolationLevel | "auto";
  jobs: number;
  queue?: string | undefined;
}

/** The views that give the text of the files in the results folder. */
export interface FileViews {
  feedback(marks: Marks): string;
  gradebook(sheet: Sheet): string;
}

export interface GradedSubmission extends StoredMarks, Pick<Marks, "score" | "maxScore"> {
  verdicts: Verdict[];
}

export interface Graded {
  /** The real path of the folder that was graded. */
  folder: string;
  /** Where `readMarks` finds each submission in full. */
  resultsFolder: string;
  /** If not, the results folder is removed when this process ends. */
  isKept: boolean;
  /** Set if there was a judge error. */
  errorLog: string | undefined;
  counts: Counts;
  submissions: GradedSubmission[];
}

type OnEvent = (event: GradeEvent) => void;

async function openExecutor(
  request: GradeRequest,
  own: Isolation,
  secrets: Secrets,
  onEvent: OnEvent,
): Promise<Executor> {
  if (request.queue !== undefined) {
    const { queueExecutor } = await import("./queue/executor.ts");
    const isolation = request.isolation === "auto" ? "user" : request.isolation;
    return queueExecutor({ url: request.queue, workspace: secrets.workspace, isolation, onEvent });
  }
  requireContainment(own, request.isolation);
  if (own.level === "user") for (const exposure of exposedSecrets(secrets)) onEvent({ kind: "exposed", exposure });
  return localExecutor(own, request.jobs);
}

/** A mistake in the course's files stops everything. A failing reference or hook costs only its problem's marks. */
async function makeSuites(parts: Part[], onError: OnError, onEvent: OnEvent): Promise<void> {
  for (const { session } of parts) {
    onEvent({ kind: "preparing", problem: session.problem.id });
    await session.suite().catch((error) => {
      if (error instanceof UserError) throw error;
      onError(session.problem.id, messageOf(error));
    });
  }
}

/** Grades a class or one submission. Each result, and each submission's feedback, is written as soon as it is known. */
export async function grade(request: GradeRequest, views: FileViews, onEvent: OnEvent): Promise<Graded> {
  const { assignmentFile, each } = request;
  const layout = planLayout(request);
  const { submissions } = layout;
  const workspace = { root: layout.root };
  for (const notice of layout.notices) onEvent(notice);
  const { seed, reveal, search, impliedImports, sanitize, problems } = readAssignment(
    assignmentFile,
    workspace,
    request.seed,
  );
  if (seed === DEFAULT_SEED) onEvent({ kind: "default-seed", seed });

  const out = layout.out ?? temporaryFolder();
  const hidden = [layout.root, layout.graded, out, dirname(resolve(assignmentFile))];
  const isolation = await chooseIsolation(request.queue === undefined ? request.isolation : "process", hidden);
  const parts = await mapConcurrently(problems, 1, async (assigned) => ({
    assigned,
    session: await openSession(workspace, await loadProblem(workspace, assigned.id), {
      ...request.limits,
      sanitize,
      seed,
      isolation,
    }),
  }));
  let executor: Executor | undefined;
  try {
    executor = await openExecutor(request, isolation, { assignmentFile, workspace, parts, submissions }, onEvent);
    const results = openResultsFolder(out);
    let errorLog: string | undefined;
    const onError: OnError = (subject, cause) => {
      errorLog = results.errorLog;
      results.logError(`${subject}: ${cause}`);
      if (each || reveal === "all") onEvent({ kind: "judge-error", subject, cause });
    };
    await makeSuites(parts, onError, onEvent);
    const gradebook = openGradebook({ results, graded: layout.graded, each, parts, render: views.gradebook });

    // Cores that a small class leaves idle go to each submission's problems.
    const partsAtOnce = Math.max(1, Math.floor(executor.capacity / submissions.length));
    const grader = submissionGrader({
      workspace,
      parts,
      partsAtOnce,
      reveal,
      search,
      impliedImports,
      executor,
      results,
      onError,
      onEvent,
    });
    const rows: GradebookRow[] = [];
    let done = 0;
    const graded = await mapConcurrently(submissions, executor.capacity, async (submission, index) => {
      const stored = await grader.grade(submission);
      const marks = readMarks(out, stored);
      results.writeFeedback(marks.id, views.feedback(marks));
      rows[index] = rowOf(marks);
      onEvent({ kind: "progress", done: ++done, total: submissions.length });
      const verdicts = marks.results.map(({ verdict }) => verdict);
      return { ...stored, score: marks.score, maxScore: marks.maxScore, verdicts };
    });
    for (const notice of gradebook?.update(rows) ?? []) onEvent(notice);
    const isKept = layout.out !== undefined;
    return { folder: layout.graded, resultsFolder: out, isKept, errorLog, counts: grader.counts, submissions: graded };
  } finally {
    await Promise.all([executor?.close(), ...parts.map(({ session }) => session.close())]);
  }
}
