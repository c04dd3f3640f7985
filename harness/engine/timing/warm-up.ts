import { type BatchTarget, lengthOf, passesAfter, timeBatch } from "./batch.ts";
import type { TimedSolution } from "./timed-solution.ts";
import type { Workload } from "./workload.ts";

const BATCH_TARGET: BatchTarget = { targetMs: 1.5, characters: 1_500_000 };
const MIN_BATCHES = 3;
/** Roughly what a batch costs beside its calls, on an idle machine. */
const COST = { requestMs: 0.5, characterMs: 3e-6 };

/** Work is counted and not clocked, or a busy machine would cut it short. Gives the passes that a batch should have. */
async function workOn(solution: TimedSolution, payloads: string[], workMs: number): Promise<number> {
  let batch = await timeBatch(solution, payloads, 1);
  const deadline = performance.now() + 10 * workMs;
  for (let count = 1, doneMs = 0; count < MIN_BATCHES || (doneMs < workMs && performance.now() < deadline); count++) {
    if (batch.ms * batch.calls > 5 * workMs + 100) break;
    batch = await timeBatch(solution, payloads, passesAfter(batch, payloads, BATCH_TARGET));
    const characters = (lengthOf(payloads) * batch.calls) / payloads.length;
    doneMs += batch.ms * batch.calls + COST.requestMs + characters * COST.characterMs;
  }
  return passesAfter(batch, payloads, BATCH_TARGET);
}

/** Starts a new process and works it until its code is compiled. Gives the passes that a batch should have. */
export async function warmUp(solution: TimedSolution, { payloads, warmUpInputs }: Workload): Promise<number> {
  await solution.runner.restart();
  if (solution.method === "process") return 1;
  if (solution.method === "fresh-state") return timeBatch(solution, payloads.slice(0, 4), 1).then(() => 1);
  if (warmUpInputs.length > 0) await workOn(solution, warmUpInputs, solution.warmUpMs / 2);
  return workOn(solution, payloads, solution.warmUpMs / (warmUpInputs.length > 0 ? 2 : 1));
}
