import { dirname, resolve } from "node:path";
import { mapConcurrently } from "../../engine/judge/pool.ts";
import { DEFAULT_SEED } from "../../engine/judge/settings.ts";
import { messageOf, UserError } from "../../problem/model/diagnostic.ts";
import type { IsolationLevel, Verdict } from "../../problem/model/verdict.ts";
import { temporaryFolder } from "../../runtime/process/cleanup.ts";
import type { Isolation } from "../../runtime/process/isolation.ts";
import { chooseIsolation } from "../../runtime/process/isolation.ts";
import { isFolder } from "../../runtime/workspace/workspace.ts";
import type { Assignment } from "./assignment.ts";
import { readAssignment } from "./assignment.ts";
import { nameOf } from "./class/concerns.ts";
import type { ClassPlan, ClassRequest } from "./class/plan.ts";
import { planClass } from "./class/plan.ts";
import type { FileViews, Published } from "./class/publish.ts";
import { publish } from "./class/publish.ts";
import type { ClassRecord } from "./class/records.ts";
import type { Student } from "./class/students.ts";
import type { GradeEvent, GradeNotice } from "./events.ts";
import type { Executor } from "./executor.ts";
import { localExecutor, requireContainment } from "./executor.ts";
import type { Secrets } from "./exposure.ts";
import { exposedSecrets } from "./exposure.ts";
import type { Counts, OnError } from "./grade-submission.ts";
import { submissionGrader } from "./grade-submission.ts";
import type { GradebookRow } from "./gradebook/row.ts";
import { rowOf } from "./gradebook/row.ts";
import { openGradebook } from "./gradebook/update.ts";
import type { LayoutRequest } from "./layout.ts";
import { planLayout } from "./layout.ts";
import type { Marks } from "./marks.ts";
import type { LimitFlags, Part } from "./parts.ts";
import { closeParts, openParts } from "./parts.ts";
import { openResultsFolder } from "./results-folder.ts";
import { readRoster } from "./roster/roster.ts";
import type { StoredMarks } from "./stored-marks.ts";
import { readMarks } from "./stored-marks.ts";

export interface GradeRequest extends LayoutRequest, ClassRequest {
  /** Replaces the assignment's. */
  seed?: string | undefined;
  roster?: string | undefined;
  limits: LimitFlags;
  /** With a queue no submission runs here, and this is what the workers must have. */
  isolation: IsolationLevel | "auto";
  jobs: number;
  queue?: string | undefined;
}

export interface GradedSubmission extends StoredMarks, Pick<Marks, "score" | "maxScore"> {
  verdicts: Verdict[];
}

export interface Graded extends Published {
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

function planNotices(
  { strays, terms, decisionsFile }: ClassPlan,
  { deadline }: Assignment,
  isClass: boolean,
): GradeNotice[] {
  const untimed = deadline?.late ? terms.filter(({ isTimed }) => !isTimed).length : 0;
  return [
    ...(isClass && strays.length > 0
      ? [{ kind: "stray-decisions", file: decisionsFile, names: strays.map(({ who }) => who) } as const]
      : []),
    ...(isClass && untimed > 0 ? [{ kind: "untimed", count: untimed } as const] : []),
  ];
}

/** Grades a class or one submission. Each result, and each submission's feedback, is written as soon as it is known. */
export async function grade(request: GradeRequest, views: FileViews, onEvent: OnEvent): Promise<Graded> {
  const { assignmentFile, each } = request;
  const roster = request.roster === undefined ? undefined : readRoster(request.roster);
  const numbers = new Set(roster?.students.map(({ number }) => number));
  const layout = await planLayout(request, (number) => numbers.has(number));
  const { submissions, graded: folder } = layout;
  const workspace = { root: layout.root };
  if (roster && layout.notices.some(({ kind }) => kind === "looks-like-class")) {
    layout.close();
    throw new UserError({
      message: "this is the download of a whole class, which would be graded as one submission",
      help: "add --each",
    });
  }
  for (const notice of layout.notices) onEvent(notice);
  const assignment = readAssignment(assignmentFile, workspace, request.seed);
  const { seed, reveal, search, impliedImports, deadline } = assignment;
  if (seed === DEFAULT_SEED) onEvent({ kind: "default-seed", seed });

  const out = layout.out ?? temporaryFolder();
  const hidden = [layout.root, isFolder(folder) ? folder : dirname(folder), out, dirname(resolve(assignmentFile))];
  const isolation = await chooseIsolation(request.queue === undefined ? request.isolation : "process", hidden);
  const parts = await openParts(workspace, assignment, isolation, request.limits);
  let executor: Executor | undefined;
  try {
    const plan = planClass(request, layout, assignment, parts, roster);
    for (const notice of planNotices(plan, assignment, each)) onEvent(notice);
    executor = await openExecutor(
      request,
      isolation,
      { graded: folder, assignmentFile, workspace, parts, submissions },
      onEvent,
    );
    const results = openResultsFolder(out);
    let errorLog: string | undefined;
    const onError: OnError = (subject, cause) => {
      errorLog = results.errorLog;
      results.logError(`${subject}: ${cause}`);
      if (each || reveal === "all") onEvent({ kind: "judge-error", subject, cause });
    };
    await makeSuites(parts, onError, onEvent);
    const gradebook = openGradebook({ results, graded: folder, each, version: plan.version, render: views.gradebook });

    // Cores that a small class leaves idle go to each submission's problems.
    const partsAtOnce = Math.max(1, Math.floor(executor.capacity / submissions.length));
    const options = { reveal, search, impliedImports, diagnoses: gradebook !== undefined };
    const grader = submissionGrader({ workspace, parts, partsAtOnce, options, executor, results, onError, onEvent });
    const hasNames = plan.students.some(({ name, enrolled }) => name !== undefined || enrolled);
    const [rows, records]: [GradebookRow[], ClassRecord[]] = [[], []];
    const problems = parts.map(({ assigned }) => assigned.id);
    let done = 0;
    const graded = await mapConcurrently(submissions, executor.capacity, async (submission, index) => {
      const student = plan.students[index] as Student;
      const { id, identity } = student;
      const name = hasNames ? nameOf(student) : undefined;
      const stored = { id, name, terms: plan.terms[index], results: await grader.grade(submission, student.decision) };
      const marks = readMarks(out, stored);
      results.writeFeedback(id, views.feedback(marks));
      rows[index] = rowOf(marks);
      records[index] = { ...stored, identity, assignment: plan.version.digest, problems };
      onEvent({ kind: "progress", done: ++done, total: submissions.length });
      return {
        ...stored,
        score: marks.score,
        maxScore: marks.maxScore,
        verdicts: marks.results.map(({ verdict }) => verdict),
      };
    });
    const { notices = [], edited } = gradebook?.update(rows) ?? {};
    for (const notice of notices) onEvent(notice);
    const published = await publish({ plan, records, edited, parts, deadline, results, views, onEvent });
    const isKept = layout.out !== undefined;
    return { folder, resultsFolder: out, isKept, errorLog, counts: grader.counts, submissions: graded, ...published };
  } finally {
    layout.close();
    await Promise.all([executor?.close(), closeParts(parts)]);
  }
}
