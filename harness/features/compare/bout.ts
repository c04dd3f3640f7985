import { median } from "simple-statistics";
import { mapConcurrently } from "../../engine/judge/pool.ts";
import { scatter } from "../../engine/stats/noise.ts";
import { type Batch, RESOLUTION_MS, timeBatch } from "./batch.ts";
import { addNote, type Contender } from "./contender.ts";
import { warmUp } from "./warm-up.ts";
import type { Workload } from "./workload.ts";

export interface BoutOptions {
  budgetMs: number;
  /** Run even if the budget is spent. */
  minHeats: number;
  /** How many processes may start and warm up at once. Timed calls always run alone. */
  jobs: number;
  onHeat(count: number): void;
}

export interface Bout {
  /** By contender and then by heat: the median time per call of that heat's process. */
  times: number[][];
  /** Why the machine seemed too noisy, if it did. */
  noise: string | undefined;
}

const ROUNDS = { least: 3, ifDisturbed: 7, most: 15, msPerContender: 45 };
const PROBE_MS = 12;
const MIN_PROCESSOR_SHARE = 0.75;
const MAX_SCATTER = 0.1;

/** Most of the batches were held up, so their median is no time of the solution's. */
function isDisturbed(batches: Batch[]): boolean {
  const times = batches.map(({ ms }) => ms);
  return median(times) > 1.5 * Math.min(...times);
}

/** A new process for each contender, timed in turns. Gives each one's batches. */
async function runHeat(contenders: Contender[], workload: Workload, heat: number, jobs: number): Promise<Batch[][]> {
  const inTurn = (shift: number): number[] => contenders.map((_, index) => (index + shift) % contenders.length);
  const wanted: number[] = [];
  await mapConcurrently(inTurn(heat), jobs, async (index) => {
    wanted[index] = await warmUp(contenders[index] as Contender, workload);
  });
  // A longer batch fits the caches worse, so contenders of like speed get batches of the very same length.
  const fewest = Math.min(...wanted);
  const laps = wanted.map((own) => fewest * 4 ** Math.floor(Math.log2(own / fewest) / 2));
  const batches = contenders.map((): Batch[] => []);
  const deadline = performance.now() + ROUNDS.msPerContender * contenders.length;
  const isWanted = (round: number): boolean =>
    round < ROUNDS.least ||
    round < (performance.now() < deadline ? ROUNDS.most : batches.some(isDisturbed) ? ROUNDS.ifDisturbed : 0);
  for (let round = 0; isWanted(round); round++) {
    for (const index of inTurn(heat + round))
      batches[index]?.push(await timeBatch(contenders[index] as Contender, workload.payloads, laps[index] ?? 1));
    if (performance.now() > deadline + 2000) break;
  }
  return batches;
}

/** The share of a processor that a busy loop is given just now. */
function processorShare(): number {
  const [startedAt, before] = [performance.now(), process.cpuUsage()];
  while (performance.now() - startedAt < PROBE_MS);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / (performance.now() - startedAt);
}

/** Identical code can run at different speeds for a process's whole life, so the evidence is counted in processes. */
export async function runBout(contenders: Contender[], workload: Workload, options: BoutOptions): Promise<Bout> {
  const startedAt = performance.now();
  const heats: Batch[][][] = [];
  const shares: number[] = [];
  const hasTimeForAnother = (): boolean =>
    ((performance.now() - startedAt) * (heats.length + 0.5)) / heats.length < options.budgetMs;
  while (heats.length < options.minHeats || hasTimeForAnother()) {
    heats.push(await runHeat(contenders, workload, heats.length, options.jobs));
    shares.push(processorShare());
    options.onHeat(heats.length);
  }
  await Promise.all(contenders.map(({ runner }) => runner.restart()));

  const rounds = contenders.map((contender, index) => {
    const own = heats.map((heat) => heat[index] ?? []);
    if (contender.method === "batched" && median(own.flat().map(({ ms, calls }) => ms * calls)) < 2 * RESOLUTION_MS)
      addNote(
        contender,
        "too few copies of such large inputs fit in a batch to time it well, so it may be quicker than shown",
      );
    return own.map((batches) => batches.map(({ ms }) => ms));
  });
  const share = shares.reduce((sum, one) => sum + one, 0) / shares.length;
  // One solution may be unsteady by its own nature; if even the steadiest is, the machine is to blame.
  const steadiest = Math.min(...rounds.map(scatter));
  const percent = (fraction: number): string => `${Math.round(100 * fraction)}%`;
  const noise =
    share < MIN_PROCESSOR_SHARE
      ? `other work took ${percent(1 - share)} of the processor`
      : steadiest > MAX_SCATTER
        ? `repeats of one measurement differ by ${percent(steadiest)}`
        : undefined;
  return { times: rounds.map((own) => own.map((times) => median(times))), noise };
}
