import type { Case } from "../../problem/model/case.ts";
import { generatesCases } from "../../problem/model/problem.ts";
import type { CaseDetail } from "../../problem/model/result.ts";
import { decodeInput } from "../../problem/types/payload.ts";
import { caseWords } from "../cases/case-words.ts";
import { describeInput } from "../cases/suite.ts";
import { shrink } from "../shrink/shrink.ts";
import { assess, UNCHECKED } from "./assess.ts";
import { caseDetail } from "./detail.ts";
import { busiestLine } from "./observe.ts";
import { findOnset } from "./onset.ts";
import type { Failed } from "./run-cases.ts";
import type { Runner } from "./runner.ts";
import type { Session } from "./session.ts";

export const DEFAULT_SHRINK_MS = 2000;

export interface MinimizeOptions {
  budgetMs: number;
  trustsWarm: boolean;
  /** Some cases were beyond the reference. */
  hasSlowReference: boolean;
  /** The sizes of the cases that passed. */
  passedSizes: number[];
  signal?: AbortSignal | undefined;
}

/** Describes a failure by the smallest input that shows it or, for time and memory, by the size at which it begins. */
export async function minimize(
  session: Session,
  runner: Runner,
  failed: Failed,
  options: MinimizeOptions,
): Promise<CaseDetail> {
  const { problem, reference } = session;
  const verdict = failed.assessment.fault?.verdict;
  const describe = (found: Failed): CaseDetail => ({
    ...caseDetail(problem, runner.program, found.case, found.assessment),
    ...(found !== failed && {
      case: failed.case.name,
      caseWords: caseWords(problem, failed.case),
      shrunk: true,
      originalSize: failed.case.size,
    }),
  });
  // A written case is known to be valid, and no input made from it would be.
  const wouldRaiseDoubt = problem.unresolved.length > 0 && failed.case.origin !== "generated";
  // With no answer to compare, only a crash or a limit can show on another input.
  const isUnchecked = !reference || failed.case.expected === UNCHECKED;
  const canVary =
    generatesCases(problem) &&
    problem.task.kind !== "text" &&
    options.budgetMs > 0 &&
    !wouldRaiseDoubt &&
    !(isUnchecked && verdict === "wrong-answer");
  if (verdict === "time-limit" || verdict === "memory-limit") {
    const largestUnder = (size: number): number | undefined =>
      options.passedSizes.filter((passed) => passed < size).sort((a, b) => b - a)[0];
    const start = (largestUnder(failed.case.size) ?? 0) / 32;
    const { found, passed } = canVary
      ? await findOnset(session, runner, failed, start, options.budgetMs)
      : { found: failed, passed: undefined };
    const isWorthLocating = verdict === "time-limit" && options.budgetMs > 0;
    const line = isWorthLocating ? await busiestLine(problem, runner, found.case.payload, options.signal) : undefined;
    const excerpt = line && runner.program.solution.source.text.split("\n")[line - 1];
    return {
      ...describe(found),
      ...(excerpt && { line, excerpt }),
      passedSize: passed ?? largestUnder(found.case.size),
    };
  }
  if (!canVary || (verdict !== "wrong-answer" && verdict !== "runtime-error")) return describe(failed);

  const deadline = performance.now() + options.budgetMs;
  const steps: Case[] = [];
  const expectedOf = async (payload: string, timeMs: number): Promise<string | undefined> => {
    const reply = await reference?.ask(payload, timeMs);
    if (reply?.kind === "answered") return reply.expected;
    return isUnchecked && reply?.kind !== "failed" ? UNCHECKED : undefined;
  };
  // A smaller input can be far harder for a slow reference, and one such must not use up the budget.
  const referenceMs = options.hasSlowReference ? options.budgetMs / 10 : options.budgetMs;
  const { stoppedEarly } = await shrink(
    problem,
    decodeInput(problem.task, failed.case.payload),
    async (input, payload) => {
      // A smaller input that takes far longer has met another fault, and is not worth the wait.
      const left = Math.max(20, deadline - performance.now());
      const patienceMs = Math.min(left, runner.limits.timeMs, 100 + 3 * failed.assessment.outcome.ms);
      const [expected, outcome] = await Promise.all([
        isUnchecked ? UNCHECKED : expectedOf(payload, Math.min(left, referenceMs)),
        options.trustsWarm ? runner.run(payload, patienceMs) : runner.runFresh(payload),
      ]);
      if (expected === undefined || (await assess(problem, { payload, expected }, outcome)).fault?.verdict !== verdict)
        return false;
      steps.push({ ...describeInput(problem, failed.case.name, "generated", input), expected });
      if (steps.length > 2 && payload.length > 10_000) steps.shift();
      return true;
    },
    () => performance.now() > deadline,
  );
  // What is shown has to fail in a process of its own. Where the last step does not, one halfway back may.
  for (let index = steps.length - 1, tries = 0; index >= 0 && tries < 3; index = (index >> 1) - 1, tries++) {
    const tried = steps[index] as Case;
    const expected = isUnchecked ? await expectedOf(tried.payload, referenceMs) : tried.expected;
    if (expected === undefined) continue;
    const step = { ...tried, expected };
    const assessment = await assess(problem, step, await runner.runFresh(step.payload));
    if (assessment.fault?.verdict === verdict) return { ...describe({ case: step, assessment }), stoppedEarly };
  }
  return { ...describe(failed), shrunk: steps.length === 0 && !stoppedEarly, stoppedEarly };
}
