import { dirname, resolve } from "node:path";
import { mapConcurrently } from "../engine/judge/pool.ts";
import { openSession } from "../engine/judge/session.ts";
import { DEFAULT_SEED, type Settings } from "../engine/judge/settings.ts";
import { readAssignment } from "../features/grade/assignment.ts";
import { type Examiner, localExaminer, requireContainment } from "../features/grade/examiner.ts";
import { exposedSecrets, type Secrets } from "../features/grade/exposure.ts";
import { gradeAll, type OnError, type Part } from "../features/grade/grade.ts";
import { clearWayFor, planLayout } from "../features/grade/layout.ts";
import { openResultsFolder, temporaryFolder } from "../features/grade/results-folder.ts";
import { messageOf, UserError } from "../problem/model/diagnostic.ts";
import { shortPath } from "../problem/model/path.ts";
import { formatCount, plural } from "../problem/model/text.ts";
import { loadProblem } from "../runtime/workspace/problems.ts";
import { gradebook } from "../views/data/csv.ts";
import type { Marks } from "../views/data/marks.ts";
import { GRADE_REPORTERS, SINGLE_SUBMISSION_REPORTERS } from "../views/reporters.ts";
import { type SharedFlags, setUp } from "./flags.ts";
import { type Output, planOutputs, safeForLog, writeOutputs } from "./outputs.ts";
import { EXIT, remark, showStatus } from "./terminal.ts";

export interface GradeFlags extends SharedFlags {
  each?: boolean;
  out?: string;
  failUnder?: number;
  queue?: string;
  reporter?: Output[];
}

/** Where there is no terminal for a bar, a line is logged this often. */
const LOG_EVERY_MS = 5000;
const ERRORS_SHOWN = 5;

const say = (text: string): void => remark(safeForLog(text));

function progressOf(total: number): () => void {
  let done = 0;
  let loggedAt = performance.now();
  return () => {
    const text = `graded ${formatCount(++done)} of ${formatCount(total)}`;
    showStatus(text, done / total);
    if (process.stderr.isTTY || performance.now() - loggedAt < LOG_EVERY_MS) return;
    loggedAt = performance.now();
    say(text);
  };
}

/** The statuses rise with how much is wrong, so a class has the highest of its submissions'. */
function statusOf({ score, maxScore, results }: Marks, failUnder = 0): number {
  if (score === null) return results.some(({ verdict }) => verdict === "judge-error") ? EXIT.broken : EXIT.usage;
  return score < (failUnder * maxScore) / 100 - 1e-6 ? EXIT.failed : EXIT.ok;
}

async function openExaminer(flags: GradeFlags, settings: Settings, jobs: number, secrets: Secrets): Promise<Examiner> {
  if (flags.queue !== undefined) {
    const { queueExaminer } = await import("../features/grade/queue/grader.ts");
    const isolation = flags.isolation === "auto" ? "user" : flags.isolation;
    return queueExaminer({ url: flags.queue, workspace: secrets.workspace, isolation, onRemark: say });
  }
  requireContainment(settings.isolation, flags.isolation);
  if (settings.isolation.level === "user") {
    // Any user can read a command line, and this one may hold the seed.
    process.title = "kata grade";
    for (const secret of exposedSecrets(secrets))
      say(`warning: under \`user\` isolation a submission can read ${secret}; run chmod o-rwx on a folder above it`);
  }
  return localExaminer(settings.isolation, jobs);
}

/** A mistake in the course's files stops everything. A failing reference or hook costs only its problem's marks. */
async function makeSuites(parts: Part[], onError: OnError): Promise<void> {
  for (const { session } of parts) {
    showStatus(`${session.problem.id}: making cases`);
    await session.suite().catch((error) => {
      if (error instanceof UserError) throw error;
      onError(session.problem.id, messageOf(error));
    });
  }
}

export async function grade(assignmentFile: string, graded: string, flags: GradeFlags): Promise<void> {
  const outputs = planOutputs(flags.reporter);
  const isClass = flags.each === true;
  const single = outputs.find(({ name }) => SINGLE_SUBMISSION_REPORTERS.includes(name));
  if (isClass && single)
    throw new UserError({ message: `a ${single.name} report holds one submission`, help: "leave out --each" });
  const layout = planLayout({ assignmentFile, folder: graded, each: isClass, root: flags.root, out: flags.out });
  const { root, submissions } = layout;
  for (const text of layout.remarks) say(text);
  const { seed, reveal, problems } = readAssignment(assignmentFile, { root }, flags.seed);
  if (seed === DEFAULT_SEED) say(`warning: \`${seed}\` is the default seed, so anyone can make these cases`);

  const out = layout.out ?? temporaryFolder();
  // With a queue no submission runs here, and --isolation is what the workers must have.
  const isolation = flags.queue === undefined ? flags.isolation : "process";
  const hidden = [layout.graded, out, dirname(resolve(assignmentFile))];
  const { workspace, jobs, settings: choosing } = setUp({ ...flags, root, seed, isolation }, hidden);
  const settings = await choosing;
  const parts = await mapConcurrently(problems, 1, async (assigned) => ({
    assigned,
    session: openSession(workspace, await loadProblem(workspace, assigned.id), settings),
  }));
  const examiner = await openExaminer(flags, settings, jobs, { assignmentFile, workspace, parts, submissions });
  const folder = openResultsFolder(out);

  let status: number = EXIT.ok;
  const causes = new Set<string>();
  const onError: OnError = (subject, cause) => {
    status = EXIT.broken;
    folder.logError(`${subject}: ${cause}`);
    if (causes.size >= ERRORS_SHOWN || causes.has(cause)) return;
    causes.add(cause);
    // One submission's log is often its author's to read; a class's is the staff's.
    if (isClass || reveal === "all") say(`judge error on ${subject}: ${cause}`);
  };
  const advance = progressOf(submissions.length);
  const onGraded = (marks: Marks): void => {
    status = Math.max(status, statusOf(marks, flags.failUnder));
    advance();
  };
  await makeSuites(parts, onError);
  const { counts, submissions: readMarks } = await gradeAll({
    parts,
    reveal,
    submissions,
    examiner,
    folder,
    onGraded,
    onError,
  });
  await Promise.all([examiner.close(), ...parts.map(({ session }) => session.close())]);

  const report = { isClass, submissions: readMarks };
  // Grading one student again must not replace the gradebook of the class.
  if (isClass) folder.writeGradebook(gradebook(report));
  for (const { file } of outputs) if (file !== undefined) clearWayFor(file, layout.graded);
  await writeOutputs(outputs, (name, paint) => GRADE_REPORTERS[name]?.(report, paint) ?? "");
  const kept = layout.out ? `results are in ${shortPath(out)}` : "no results are kept without --out";
  say(`${plural(counts.judged, "file")} judged, ${formatCount(counts.reused)} unchanged or identical; ${kept}`);
  if (causes.size > 0)
    say(
      layout.out
        ? `the causes of judge errors are in ${shortPath(folder.errorLog)}`
        : "give --out to keep the causes of judge errors",
    );
  process.exitCode = status;
}
