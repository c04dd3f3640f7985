import { assess } from "../../../engine/judge/assess.ts";
import { caseDetail } from "../../../engine/judge/detail.ts";
import { failingTraits } from "../../../engine/judge/input-traits.ts";
import { runnerFor } from "../../../engine/judge/judge.ts";
import { minimize } from "../../../engine/judge/minimize.ts";
import { prepare } from "../../../engine/judge/prepare.ts";
import type { Failed } from "../../../engine/judge/run-cases.ts";
import type { Runner } from "../../../engine/judge/runner.ts";
import type { Session } from "../../../engine/judge/session.ts";
import type { Solution } from "../../../engine/judge/solution.ts";
import type { Case } from "../../../problem/model/case.ts";
import type { Problem } from "../../../problem/model/problem.ts";
import type { SolutionResult } from "../../../problem/model/result.ts";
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
  /** What sets the smallest failing input apart from some that pass, such as `empty`. */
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

async function probe(session: Session, runner: Runner, whole: SolutionResult): Promise<Diagnosis | undefined> {
  const { problem } = session;
  const suite = await session.suite();
  const probes = probesOf(suite);
  const tried = await runProbes(problem, runner, probes);
  const failed = tried.filter(({ assessment }) => assessment.fault);
  const judged = suite.find(({ name }) => name === whole.failure?.case);
  const first = failed.find(({ assessment }) => !assessment.fault?.verdict.endsWith("-limit"));
  const start =
    first ?? (judged && { case: judged, assessment: await assess(problem, judged, await runner.run(judged.payload)) });
  const verdict = start?.assessment.fault?.verdict;
  if (!start || !verdict || verdict.endsWith("-limit")) return undefined;

  const shrunk = await minimize(session, runner, start, {
    budgetMs: SHRINK_MS,
    trustsWarm: true,
    hasSlowReference: whole.checked !== undefined,
    passedSizes: [],
  });
  // Shrinking confirms what it finds in a fresh process, as judging did its own failure. Only such a run has its prints.
  let detail = shrunk.originalSize === undefined ? start.case === judged && whole.failure : shrunk;
  if (!detail) {
    const assessment = await assess(problem, start.case, await runner.runFresh(start.case.payload));
    if (assessment.fault?.verdict !== verdict) return undefined;
    detail = caseDetail(problem, runner.program, start.case, assessment);
  }
  const smallest = evidenceOf(verdict, detail);
  const cases = tried.map(
    ({ case: { name, group }, assessment }) =>
      ({ name, group, verdict: assessment.fault?.verdict ?? "accepted", cpuMs: 0 }) as const,
  );
  return {
    signature: first ? digest(...failed.map((one) => one.case.name)) : smallest.inputKey,
    smallest,
    shared: first && evidenceOf(verdict, caseDetail(problem, runner.program, first.case, first.assessment)),
    probes: { failed: failed.length, of: probes.length },
    traits: failingTraits(problem.task, suite, { ...whole, verdict, failure: detail, cases }),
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
  if (!/^(wrong-answer|runtime-error)$/.test(verdict) || whole.failedWarm || problem.isInteractive) return asJudged;
  let runner: Runner | undefined;
  try {
    const program = await prepare(problem.task, solution, { isolation: settings.isolation });
    if (program.kind !== "ready") return asJudged;
    runner = await runnerFor(session, program, {});
    return (runner.hasWarm && (await probe(session, runner, whole))) || asJudged;
  } catch {
    return asJudged;
  } finally {
    await runner?.close();
  }
}
