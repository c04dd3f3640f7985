import { mapConcurrently } from "../judge/pool.ts";
import { openRunner } from "../judge/runner.ts";
import { pairedRatio, rank } from "../stats/ratio.ts";
import { TimingFault } from "./batch.ts";
import { recover } from "./measure-growth.ts";
import { type SideBySideOptions, timeSideBySide } from "./side-by-side.ts";
import type { TimedSolution } from "./timed-solution.ts";
import type { Workload } from "./workload.ts";

export interface RankingOptions extends SideBySideOptions {
  signal: AbortSignal | undefined;
  /** The inputs on which memory is measured. */
  heavyPayloads: string[];
  /** The winner of an earlier ranking, which these solutions are measured against and not ranked with. */
  leader?: TimedSolution | undefined;
}

/** A warm process's peak is mostly old garbage, so each input gets a fresh one, under the real limits. */
async function peakMemory(
  { program, limits, entry }: TimedSolution,
  payloads: string[],
  signal: AbortSignal | undefined,
): Promise<number | undefined> {
  if (entry.result.verdict === "memory-limit") return limits.memoryBytes;
  const runner = await openRunner(program, limits, { signal });
  try {
    const outcomes = await mapConcurrently(payloads, 1, (payload) => runner.runFresh(payload));
    return outcomes.some(({ fault }) => fault)
      ? undefined
      : Math.max(0, ...outcomes.map(({ memoryBytes }) => memoryBytes));
  } finally {
    await runner.close();
  }
}

/** Times the solutions side by side and writes each one's `timing`. Says why, if the machine was too noisy. */
export async function rankOn(
  solutions: TimedSolution[],
  workload: Workload,
  options: RankingOptions,
): Promise<string | undefined> {
  const { payloads, size } = workload;
  const { leader, jobs, signal } = options;
  if (solutions.length === 0 || payloads.length === 0) return undefined;
  const startedAt = performance.now();
  const memory = await mapConcurrently(solutions, jobs, (solution) =>
    peakMemory(solution, options.heavyPayloads, signal),
  );
  const budgetMs = options.budgetMs - (performance.now() - startedAt);
  try {
    const together = leader ? [...solutions, leader] : solutions;
    const { times, noise } = await timeSideBySide(together, workload, { ...options, budgetMs });
    for (const [index, ranked] of rank(times).slice(0, solutions.length).entries()) {
      const own = times[index] ?? [];
      const { ratio, interval, isSlower } = leader ? pairedRatio(own, times.at(-1) ?? []) : ranked;
      (solutions[index] as TimedSolution).entry.timing = {
        size,
        medianMs: ranked.ms,
        ratio,
        ratioInterval: interval,
        standing: leader ? (isSlower ? "slower" : undefined) : ranked.standing,
        memoryBytes: memory[index],
        processes: own.length,
        isApart: leader !== undefined,
      };
    }
    return noise;
  } catch (error) {
    if (!(error instanceof TimingFault)) throw error;
    if (error.solution === leader) return undefined;
    const isKept = await recover(error);
    return rankOn(
      solutions.filter((solution) => isKept || solution !== error.solution),
      workload,
      options,
    );
  }
}
