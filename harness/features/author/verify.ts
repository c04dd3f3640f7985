import { basename } from "node:path";
import { prepareCheckers } from "../../engine/judge/checker-program.ts";
import { coverageOf, notesOnAnswers } from "../../engine/judge/coverage.ts";
import { judge } from "../../engine/judge/judge.ts";
import { mapConcurrently } from "../../engine/judge/pool.ts";
import { openSession, type Session } from "../../engine/judge/session.ts";
import type { Settings } from "../../engine/judge/settings.ts";
import { type JudgeRequest, setUp } from "../../engine/judge/setup.ts";
import { readSolution, SOURCE_EXTENSIONS } from "../../engine/judge/solution.ts";
import type { Case } from "../../problem/model/case.ts";
import { type Diagnostic, diagnosticsOf, ProblemError, UserError } from "../../problem/model/diagnostic.ts";
import { formatDuration } from "../../problem/model/quantity.ts";
import type { ReadLog } from "../../problem/model/read-log.ts";
import { doubtsAbout, type JudgeProgress, type SolutionResult } from "../../problem/model/result.ts";
import { listWords } from "../../problem/model/text.ts";
import { languageNamed } from "../../runtime/languages/registry.ts";
import { listProblems } from "../../runtime/workspace/problem-entries.ts";
import { findProblem, loadProblem } from "../../runtime/workspace/problems.ts";
import { authorsFile, STARTED_FILE, solutionsIn } from "../../runtime/workspace/solutions.ts";
import { problemFolders, type Workspace } from "../../runtime/workspace/workspace.ts";
import type { MutateOptions } from "./mutants/mutate-problem.ts";
import type { MutationScore } from "./mutants/score-mutants.ts";
import { auditSuite } from "./suite-audit.ts";
import { unlessUnchanged } from "./unchanged.ts";

/** The reference may use this share of the time limit, which leaves room for slower machines and plainer code. */
const REFERENCE_TIME_SHARE = 0.5;

export interface Verification {
  id: string;
  caseCount: number;
  results: SolutionResult[];
  faults: Diagnostic[];
  /** What the suite leaves unchecked. */
  notes: string[];
  /** The worst kind of fault: in the problem's own code, in the spec or a case file, or a check that did not hold. */
  severity?: "code" | "input" | "check" | undefined;
  /** It passed before and nothing has changed since, so nothing was run. */
  isUnchanged?: boolean | undefined;
  mutation?: MutationScore | undefined;
}

export interface VerifyRequest extends JudgeRequest {
  /** With none, all of the workspace's own. */
  problems: string[];
  /** Check even what has not changed since it passed. */
  force?: boolean | undefined;
  /** Judge only the solutions in this language. */
  lang?: string | undefined;
  mutants?: boolean | undefined;
  /** Store the inputs that are found for surviving mutants. */
  save?: boolean | undefined;
}

export type VerifyEvent = JudgeProgress | { kind: "verified"; verification: Verification };

interface VerifyOptions {
  /** The solutions to judge. */
  files: string[];
  jobs: number;
  onEvent: ((event: VerifyEvent) => void) | undefined;
}

function verdictFaults({ problem }: Session, result: SolutionResult): Diagnostic[] {
  const { failure, limits } = result;
  const place = { file: result.file, line: failure?.line };
  const name = (verdict: string): string => `\`${verdict}\``;
  if (!result.ok) {
    const wanted = listWords((result.expectedVerdicts ?? ["accepted"]).map(name), "or");
    const why = failure
      ? `${failure.case ? ` on ${failure.case}` : ""}${failure.call ? `, ${failure.call}` : ""}: ${failure.message}`
      : "";
    const help = failure
      ? "fix the solution, or list its verdict under `expect`"
      : "add a family or a stored case that catches it";
    const message = [
      `${result.solution} should get ${wanted} but gets ${name(result.verdict)}${why}`,
      ...doubtsAbout(failure),
    ];
    return [{ message: message.join("; "), place, help }];
  }
  const slowest = result.cases.reduce((worst, current) => (current.cpuMs > worst.cpuMs ? current : worst), {
    name: "",
    cpuMs: 0,
  });
  if (result.solution !== problem.reference || !limits || slowest.cpuMs <= REFERENCE_TIME_SHARE * limits.timeMs)
    return [];
  const message = `the reference takes ${formatDuration(slowest.cpuMs)} on ${slowest.name}, more than half the limit of ${formatDuration(limits.timeMs)}`;
  return [{ message, place, help: "speed it up, lower the bounds, or raise `limits.time`" }];
}

async function checkSolutions(
  session: Session,
  cases: Case[],
  { files: all, jobs, onEvent }: VerifyOptions,
  log: ReadLog | undefined,
): Promise<{ results: SolutionResult[]; faults: Diagnostic[] }> {
  const { problem } = session;
  // A file that the spec names can go missing even when it is not among those to judge.
  for (const folder of problemFolders(problem.root, "solutions", problem.id)) log?.note(folder);
  const absent = [...new Set([...Object.keys(problem.expect), ...Object.keys(problem.approaches)])].filter(
    (name) => !authorsFile(problem, name),
  );
  const faults = absent.map(
    (name): Diagnostic => ({
      message: `the spec names ${name}, which is not in solutions/${problem.id}/`,
      place: { file: problem.specFile },
      help: "add the file, or correct the name",
    }),
  );
  // Only a spec that allows for a slow reference gets this far with one, which is then no solution to the whole suite.
  const slow = coverageOf(cases) && session.reference?.solution.file;
  const files = all.filter((file) => file !== slow);
  const results = await mapConcurrently(files, jobs, async (file) => {
    const solution = await readSolution(problem, file, undefined, log);
    return judge(session, solution, {
      cases,
      failFast: true,
      shrinkMs: solution.expectedVerdicts ? 0 : undefined,
      onEvent: (event) => event.kind === "progress" && onEvent?.(event),
    });
  });
  return { results, faults: [...faults, ...results.flatMap((result) => verdictFaults(session, result))] };
}

function addError(verification: Verification, error: unknown): void {
  const diagnostics = diagnosticsOf(error);
  if (!diagnostics) throw error;
  verification.faults.push(...diagnostics);
  verification.severity = error instanceof ProblemError ? "code" : "input";
}

/** Checks a problem every way there is, and gathers the faults instead of stopping at one. */
async function verifyProblem(
  workspace: Workspace,
  id: string,
  settings: Settings,
  options: VerifyOptions,
): Promise<Verification> {
  const verification: Verification = { id, caseCount: 0, results: [], faults: [], notes: [] };
  const { faults } = verification;
  const onFault = (fault: Diagnostic): void => void faults.push(fault);
  let session: Session | undefined;
  try {
    options.onEvent?.({ kind: "preparing", problem: id });
    session = await openSession(workspace, await loadProblem(workspace, id, onFault), settings, { onFault });
    const suite = await session.suite();
    await prepareCheckers(session.problem);
    const sound: Case[] = [];
    for (const known of suite) {
      const contradiction = await session.contradiction(known);
      if (!contradiction) sound.push(known);
      else if (known.origin === "stored") onFault(contradiction);
    }
    verification.caseCount = suite.length;
    verification.notes = [
      ...notesOnAnswers(session.problem, suite),
      ...session.problem.unresolved.map((constraint) => `generated cases may break this constraint: ${constraint}`),
    ];
    faults.push(...auditSuite(session.problem, suite));
    const checked = await checkSolutions(session, sound, options, workspace.reads);
    // A library's worth of case results would be large, and nothing reads them.
    verification.results = checked.results.map((result) => ({ ...result, cases: [] }));
    faults.push(...checked.faults);
    if (faults.length > 0) verification.severity = "check";
  } catch (error) {
    addError(verification, error);
  } finally {
    await session?.close();
  }
  return verification;
}

async function addMutation(
  verification: Verification,
  workspace: Workspace,
  settings: Settings,
  options: MutateOptions,
): Promise<void> {
  const { mutateProblem } = await import("./mutants/mutate-problem.ts");
  try {
    const mutation = await mutateProblem(workspace, verification.id, settings, options);
    if (typeof mutation === "string") verification.notes.push(`no mutants were tried: ${mutation}`);
    else verification.mutation = mutation;
  } catch (error) {
    addError(verification, error);
  }
}

export async function verify(request: VerifyRequest, onEvent?: (event: VerifyEvent) => void): Promise<Verification[]> {
  const { force = false, mutants, save = false } = request;
  if (save && !mutants)
    throw new UserError({ message: "--save stores the inputs that --mutants finds", help: "add --mutants" });
  const extensions = request.lang === undefined ? SOURCE_EXTENSIONS : languageNamed(request.lang).extensions;
  const { workspace, jobs, settings: choosing } = setUp(request);
  const entries =
    request.problems.length > 0
      ? request.problems.map((name) => findProblem(workspace, name))
      : listProblems(workspace).filter(({ root }) => root === workspace.root);
  if (entries.length === 0)
    throw new UserError({
      message: "this workspace has no problems of its own",
      help: "name one to verify, or write one with `kata new ID`",
    });
  const settings = await choosing;
  const passed = ({ faults }: Verification): boolean => faults.length === 0;
  return mapConcurrently(entries, 1, async (entry) => {
    // A started file is where a learner's unfinished work lives, and says nothing about the problem.
    const files = solutionsIn(entry.root, entry.id, extensions).filter((file) => !STARTED_FILE.test(basename(file)));
    const { result, isUnchanged } = await unlessUnchanged(
      workspace,
      entry,
      settings,
      { files, force, passed },
      (recording) => verifyProblem(recording, entry.id, settings, { files, jobs, onEvent }),
    );
    const verification = { ...result, isUnchanged };
    if (mutants && (verification.severity ?? "check") === "check")
      await addMutation(verification, workspace, settings, { jobs, save, onEvent });
    onEvent?.({ kind: "verified", verification });
    return verification;
  });
}
