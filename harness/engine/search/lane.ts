import type { Case } from "../../problem/model/case.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { assess } from "../judge/assess.ts";
import type { Outcome } from "../judge/outcome.ts";
import type { Runner } from "../judge/runner.ts";
import type { Found } from "./portfolio.ts";
import type { Batch, Schedule } from "./schedule.ts";

/** What the lanes of one search share. A lane is one process of the solution's and one of the reference's. */
export interface SharedSearch {
  problem: Problem;
  schedule: Schedule;
  isOver(): boolean;
  /** Hears of a case that the plain file, or a faithful copy, has passed. */
  onPassed(passed: Case): void;
  /** Judges a case that the plain file seems to fail, and says whether it does. */
  confirm(suspect: Case): Promise<boolean>;
  /** After each batch. */
  pause(): Promise<void>;
}

/** A copy is given up on early: a lowered cap can make a loop endless, and probes make everything slow. */
const COPY_MS = 200;

interface Sent {
  batch: Batch;
  answers: Promise<string | undefined>[];
  outcomes: Promise<Outcome>[];
}

/** Runs batches on one process of the solution's. The next batch is made while one runs. */
export async function runLane(
  search: SharedSearch,
  plain: Runner,
  expectedOf: (found: Found) => Promise<string | undefined>,
): Promise<void> {
  const { problem, schedule } = search;
  const send = (batch: Batch): Sent => {
    const { copy } = batch.explorer;
    const cases = batch.trials.map(({ found }) => found);
    const answers = cases.map(expectedOf);
    const outcomes = plain.hasWarm
      ? cases.map(({ payload }) => (copy ? copy.runner.run(payload, COPY_MS) : plain.run(payload)))
      : [];
    for (const pending of [...answers, ...outcomes]) pending.catch(() => {});
    return { batch, answers, outcomes };
  };
  const receive = async ({ batch, answers, outcomes }: Sent): Promise<void> => {
    const { copy } = batch.explorer;
    for (const [index, { found, learn }] of batch.trials.entries()) {
      const expected = await answers[index];
      if (search.isOver()) return;
      if (expected === undefined) continue;
      const answered = { ...found, expected };
      let { fault, outcome } = await assess(
        problem,
        answered,
        await (outcomes[index] ?? plain.runFresh(found.payload)),
      );
      if (copy?.isFaithful && fault)
        ({ fault, outcome } = await assess(problem, answered, await plain.run(found.payload)));
      learn?.({ found, expected, outcome, fault });
      if (copy && !copy.isFaithful) continue;
      if (fault && (await search.confirm(answered))) return;
      search.onPassed(answered);
    }
  };
  for (let running: Sent | undefined; !search.isOver() && (running || !schedule.isExhausted()); ) {
    const next = schedule.isExhausted() ? undefined : send(schedule.nextBatch());
    // The requests are written only once this turn of the event loop ends.
    await new Promise(setImmediate);
    const startedAt = performance.now();
    if (running) await receive(running);
    running?.batch.charge(performance.now() - startedAt);
    running = next;
    await search.pause();
  }
}
