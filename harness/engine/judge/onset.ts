import { inputAtScale } from "../cases/family.ts";
import { profileOf } from "../cases/profile.ts";
import { seededRandom } from "../cases/random.ts";
import { describeInput } from "../cases/suite.ts";
import { UNCHECKED } from "./assess.ts";
import { BRIEF_MS } from "./reference-demand.ts";
import type { Failed } from "./run-cases.ts";
import type { Runner } from "./runner.ts";
import type { Session } from "./session.ts";

/**
 * Doubles the size of one kind of input until the same limit is hit or the budget is spent. The suite's own passes are a
 * poor guide, since a lopsided case can be large and still cheap.
 */
export async function findOnset(
  session: Session,

  runner: Runner,
  failed: Failed,
  startScale: number,
  budgetMs: number,
): Promise<{ found: Failed; passed: number | undefined }> {
  const { problem, settings, reference } = session;
  const deadline = performance.now() + budgetMs;
  const { maxScale } = profileOf(problem);
  let passed: number | undefined;
  for (
    let scale = Math.max(16, Math.ceil(startScale));
    scale <= maxScale && failed.case.size > 4 * (passed ?? 0) && performance.now() < deadline;
    scale *= 2
  ) {
    const input = inputAtScale(
      problem,
      failed.case.family,
      seededRandom(settings.seed, problem.id, "onset", scale),
      scale,
    );
    const probe = input && describeInput(problem, failed.case.name, "generated", input);
    if (!probe || probe.size <= (passed ?? -1)) continue;
    if (probe.size >= failed.case.size) break;
    const outcome = await runner.runFresh(probe.payload);
    if (!outcome.fault) passed = probe.size;
    if (outcome.fault?.verdict !== failed.assessment.fault?.verdict) continue;
    const isUnchecked = failed.case.expected === UNCHECKED;
    const reply = await reference?.ask(probe.payload, isUnchecked ? BRIEF_MS / 4 : runner.limits.timeMs);
    const fallback = isUnchecked && reply?.kind !== "failed" ? UNCHECKED : undefined;
    const expected = reply?.kind === "answered" ? reply.expected : fallback;
    if (expected !== undefined)
      return { found: { case: { ...probe, expected }, assessment: { outcome, fault: outcome.fault } }, passed };
  }
  return { found: failed, passed };
}
