import { lapsAfter, lengthOf, type Pace, timeBatch } from "./batch.ts";
import type { Contender } from "./contender.ts";
import type { Workload } from "./workload.ts";

const PACE: Pace = { targetMs: 1.5, characters: 1_500_000 };
const MIN_BATCHES = 3;
/** Roughly what a batch costs beside its calls, on an idle machine. */
const COST = { requestMs: 0.5, characterMs: 3e-6 };

/** Work is counted and not clocked, or a busy machine would cut it short. Gives the laps that a batch should have. */
async function workOn(contender: Contender, payloads: string[], workMs: number): Promise<number> {
  let batch = await timeBatch(contender, payloads, 1);
  const deadline = performance.now() + 10 * workMs;
  for (let count = 1, doneMs = 0; count < MIN_BATCHES || (doneMs < workMs && performance.now() < deadline); count++) {
    if (batch.ms * batch.calls > 5 * workMs + 100) break;
    batch = await timeBatch(contender, payloads, lapsAfter(batch, payloads, PACE));
    const characters = (lengthOf(payloads) * batch.calls) / payloads.length;
    doneMs += batch.ms * batch.calls + COST.requestMs + characters * COST.characterMs;
  }
  return lapsAfter(batch, payloads, PACE);
}

/** Starts a new process and works it until its code is compiled. Gives the laps that a batch should have. */
export async function warmUp(contender: Contender, { payloads, warmers }: Workload): Promise<number> {
  await contender.runner.restart();
  if (contender.method === "process") return 1;
  if (contender.method === "fresh-state") return timeBatch(contender, payloads.slice(0, 4), 1).then(() => 1);
  if (warmers.length > 0) await workOn(contender, warmers, contender.warmUpMs / 2);
  return workOn(contender, payloads, contender.warmUpMs / (warmers.length > 0 ? 2 : 1));
}
