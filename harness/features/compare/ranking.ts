import { mapConcurrently } from "../../engine/judge/pool.ts";
import { openRunner } from "../../engine/judge/runner.ts";
import { pairedRatio, rank } from "../../engine/stats/ratio.ts";
import { TimingFault } from "./batch.ts";
import { type BoutOptions, runBout } from "./bout.ts";
import type { Contender } from "./contender.ts";
import { recover } from "./survey.ts";
import type { Workload } from "./workload.ts";

export interface RankingOptions extends BoutOptions {
  signal: AbortSignal | undefined;
  /** The inputs on which memory is measured. */
  heavyPayloads: string[];
  /** The winner of an earlier ranking, which these contenders are measured against and not ranked with. */
  leader?: Contender | undefined;
}

/** A warm process's peak is mostly old garbage, so each input gets a fresh one, under the real limits. */
async function peakMemory(
  { program, limits, entry }: Contender,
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

/** Times the contenders side by side and writes each one's `timing`. Says why, if the machine was too noisy. */
export async function rankOn(
  contenders: Contender[],
  workload: Workload,
  options: RankingOptions,
): Promise<string | undefined> {
  const { payloads, size } = workload;
  const { leader, jobs, signal } = options;
  if (contenders.length === 0 || payloads.length === 0) return undefined;
  const startedAt = performance.now();
  const memory = await mapConcurrently(contenders, jobs, (contender) =>
    peakMemory(contender, options.heavyPayloads, signal),
  );
  const budgetMs = options.budgetMs - (performance.now() - startedAt);
  try {
    const field = leader ? [...contenders, leader] : contenders;
    const { times, noise } = await runBout(field, workload, { ...options, budgetMs });
    for (const [index, ranked] of rank(times).slice(0, contenders.length).entries()) {
      const own = times[index] ?? [];
      const { ratio, interval, isSlower } = leader ? pairedRatio(own, times.at(-1) ?? []) : ranked;
      (contenders[index] as Contender).entry.timing = {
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
    if (error.contender === leader) return undefined;
    const isKept = await recover(error);
    return rankOn(
      contenders.filter((contender) => isKept || contender !== error.contender),
      workload,
      options,
    );
  }
}
