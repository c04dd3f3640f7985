import { describeInput } from "../../../engine/cases/suite.ts";
import { assess } from "../../../engine/judge/assess.ts";
import { caseDetail } from "../../../engine/judge/detail.ts";
import { traitsOf } from "../../../engine/judge/input-traits.ts";
import { minimize } from "../../../engine/judge/minimize.ts";
import type { Outcome } from "../../../engine/judge/outcome.ts";
import { prepare } from "../../../engine/judge/prepare.ts";
import type { Failed } from "../../../engine/judge/run-cases.ts";
import type { Runner } from "../../../engine/judge/runner.ts";
import type { Session } from "../../../engine/judge/session.ts";
import type { Solution } from "../../../engine/judge/solution.ts";
import { runnerFor } from "../../../engine/judge/with-solution.ts";
import type { Case } from "../../../problem/model/case.ts";
import { encode } from "../../../problem/model/codec.ts";
import type { Problem } from "../../../problem/model/problem.ts";
import type { CaseDetail, SolutionResult } from "../../../problem/model/result.ts";
import type { Verdict } from "../../../problem/model/verdict.ts";
import { decodeInput } from "../../../problem/types/payload.ts";
import { digest } from "../../../runtime/store/cache.js";
import { isUnjudged } from "../marks.ts";
import type { Evidence } from "./evidence.ts";
import { evidenceOf } from "./evidence.ts";

const SMALLEST_PROBES = 48;
const OTHER_PROBES = 80;
const MAX_PROBE_LENGTH = 600;
const SHRINK_MS = 1000;
/** A small input that takes this long has met an endless loop. */
const PROBE_MS = 500;

/** How one solution fails. */
export interface Diagnosis {
  /** Equal for solutions that fail the same small inputs. */
  signature: string;
  smallest: Evidence;
  /** The smallest of the small inputs that it fails, which all of its signature fail too. */
  shared?: Evidence | undefined;
  /** How many of the small inputs it fails. Absent if they were not tried. */
  probes?: { failed: number; of: number } | undefined;
  /** What all the small inputs that it fails have, and a third or more of the others lack, such as `empty`. */
  traits: string[];
}

/** The small inputs that every failing solution is tried on: the suite's smallest, and a spread of the rest. */
function probesOf(suite: Case[]): Case[] {
  const small = suite
    .filter(({ payload }) => payload.length <= MAX_PROBE_LENGTH)
    .sort((a, b) => a.size - b.size || a.payload.length - b.payload.length);
  const stride = Math.max(1, Math.ceil((small.length - SMALLEST_PROBES) / OTHER_PROBES));
  return small.filter((_, index) => index < SMALLEST_PROBES || index % stride === 0);
}

async function runProbes(problem: Problem, runner: Runner, probes: Case[]): Promise<Failed[]> {
  const tried: Failed[] = [];
  const payloads = probes.map(({ payload }) => payload);
  for await (const outcome of runner.stream(payloads, () => Math.min(PROBE_MS, runner.limits.timeMs))) {
    const probe = probes[tried.length] as Case;
    const assessment = await assess(problem, probe, outcome);
    tried.push({ case: probe, assessment });
    // Each further one would cost a whole limit and a new process.
    if (assessment.fault?.verdict.endsWith("-limit")) break;
  }
  return tried;
}

function tellingTraits({ task }: Problem, tried: Failed[]): string[] {
  const traitsWhere = (hasFailed: boolean): string[][] =>
    tried
      .filter(({ assessment }) => !!assessment.fault === hasFailed)
      .map((one) => traitsOf(task, decodeInput(task, one.case.payload)));
  const [failing, passing] = [traitsWhere(true), traitsWhere(false)];
  const isTelling = (trait: string): boolean =>
    failing.every((traits) => traits.includes(trait)) &&
    3 * passing.filter((traits) => traits.includes(trait)).length < 2 * passing.length;
  return task.kind === "text" ? [] : (failing[0] ?? []).filter(isTelling);
}

/** What shrinking has found so far, by the inputs that led to it. Most of a class's failures are one of a few. */
const shrunkBefore = new WeakMap<Session, Map<string, Case>>();

const isFailure = (verdict: Verdict | undefined): boolean => verdict === "wrong-answer" || verdict === "runtime-error";

async function failureOn(
  session: Session,
  run: Runner["runFresh"],
  asked: Case | undefined,
): Promise<Failed | undefined> {
  const assessment = asked && (await assess(session.problem, asked, await run(asked.payload)));
  return asked && assessment && isFailure(assessment.fault?.verdict) ? { case: asked, assessment } : undefined;
}

/** Undefined if a fresh process does not fail it. */
async function shrinkFrom(
  session: Session,
  runner: Runner,
  start: Failed,
  whole: SolutionResult,
): Promise<CaseDetail | undefined> {
  const options = {
    budgetMs: SHRINK_MS,
    trustsWarm: true,
    hasSlowReference: whole.checked !== undefined,
    passedSizes: [],
  };
  const shrunk = await minimize(session, runner, start, options);
  // Shrinking confirms what it finds, as judging did its own failure.
  if (shrunk.originalSize !== undefined) return shrunk;
  if (start.case.name === whole.failure?.case) return whole.failure;
  const assessment = await assess(session.problem, start.case, await runner.runFresh(start.case.payload));
  return assessment.fault && caseDetail(session.problem, runner.program, start.case, assessment);
}

async function probe(session: Session, runner: Runner, whole: SolutionResult): Promise<Diagnosis | undefined> {
  const { problem } = session;
  const describe = (found: Failed): CaseDetail => caseDetail(problem, runner.program, found.case, found.assessment);
  const suite = await session.suite();
  const probes = probesOf(suite);
  const tried = await runProbes(problem, runner, probes);
  const failed = tried.filter(({ assessment }) => assessment.fault);
  const first = failed.find(({ assessment }) => isFailure(assessment.fault?.verdict));
  const failureKey = first ? digest(...failed.map((one) => one.case.name)) : (whole.failure?.case ?? "");

  const known = shrunkBefore.get(session) ?? new Map<string, Case>();
  shrunkBefore.set(session, known);
  // The prints of inputs that were sent ahead run together, and could spill into the next one's.
  const warm = (payload: string): Promise<Outcome> => runner.run(payload);
  const hasPrinted = tried.some(({ assessment }) => assessment.outcome.printed !== "");
  const again = await failureOn(session, hasPrinted ? runner.runFresh : warm, known.get(failureKey));
  const start =
    again ??
    first ??
    (await failureOn(
      session,
      warm,
      suite.find(({ name }) => name === failureKey),
    ));
  const verdict = start?.assessment.fault?.verdict;
  const detail = again ? describe(again) : start && (await shrinkFrom(session, runner, start, whole));
  if (!detail || !verdict) return undefined;
  const smallest = evidenceOf(verdict, detail);
  if (!again && smallest.input && detail.expected !== undefined)
    known.set(failureKey, {
      ...describeInput(problem, start.case.name, "generated", smallest.input),
      expected: encode(detail.expected),
    });
  return {
    signature: first ? failureKey : smallest.inputKey,
    smallest,
    shared: first && evidenceOf(first.assessment.fault?.verdict ?? verdict, { ...describe(first), printed: "" }),
    probes: { failed: failed.length, of: probes.length },
    traits: tellingTraits(problem, tried),
  };
}

/** Never rejects, and never changes a mark: where a closer look fails, there is still what judging found. */
export async function diagnose(
  session: Session,
  solution: Solution,
  whole: SolutionResult,
): Promise<Diagnosis | undefined> {
  const { problem, settings } = session;
  const { verdict, failure } = whole;
  if (!failure || isUnjudged(whole)) return undefined;
  const asJudged = {
    signature: `${verdict} ${failure.case ?? ""}`,
    smallest: evidenceOf(verdict, failure),
    traits: [],
  };
  // Limits take too long to meet again, and so does a process for each small input.
  if (!isFailure(verdict) || whole.failedWarm || problem.isInteractive) return asJudged;
  let runner: Runner | undefined;
  try {
    const program = await prepare(problem.task, solution, { isolation: settings.isolation });
    if (program.kind !== "ready") return asJudged;
    runner = await runnerFor(session, program, { showsWarmPrints: true });
    return (runner.hasWarm && (await probe(session, runner, whole))) || asJudged;
  } catch {
    return asJudged;
  } finally {
    await runner?.close();
  }
}
