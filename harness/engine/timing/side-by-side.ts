import { mean, median } from "simple-statistics";
import { mapConcurrently } from "../judge/pool.ts";
import { scatter } from "../stats/noise.ts";
import { type Batch, RESOLUTION_MS, timeBatch } from "./batch.ts";
import { addNote, type TimedSolution } from "./timed-solution.ts";
import { warmUp } from "./warm-up.ts";
import type { Workload } from "./workload.ts";

export interface SideBySideOptions {
  budgetMs: number;
  /** Run even if the budget is spent. */
  minProcesses: number;
  /** How many processes may start and warm up at once. Timed calls always run alone. */
  jobs: number;
  onProcess(count: number): void;
}

export interface SideBySideTimes {
  /** By solution and then by process: the median time per call. */
  times: number[][];
  /** Why the machine seemed too noisy, if it did. */
  noise: string | undefined;
}

const ROUNDS = { least: 3, ifDisturbed: 7, most: 15, msPerSolution: 45 };
const PROBE_MS = 12;
const MIN_PROCESSOR_SHARE = 0.75;
const MAX_SCATTER = 0.1;

/** Most of the batches were held up, so their median is no time of the solution's. */
function isDisturbed(batches: Batch[]): boolean {
  const times = batches.map(({ ms }) => ms);
  return median(times) > 1.5 * Math.min(...times);
}

/** A new process for each solution, timed in turns. Gives each one's batches. */
async function timeInNewProcesses(
  solutions: TimedSolution[],
  workload: Workload,
  turn: number,
  jobs: number,
): Promise<Batch[][]> {
  const inTurn = (shift: number): number[] => solutions.map((_, index) => (index + shift) % solutions.length);
  const wanted: number[] = [];
  await mapConcurrently(inTurn(turn), jobs, async (index) => {
    wanted[index] = await warmUp(solutions[index] as TimedSolution, workload);
  });
  // A longer batch fits the caches worse, so solutions of like speed get batches of the very same length.
  const fewest = Math.min(...wanted);
  const passes = wanted.map((own) => fewest * 4 ** Math.floor(Math.log2(own / fewest) / 2));
  const batches = solutions.map((): Batch[] => []);
  const deadline = performance.now() + ROUNDS.msPerSolution * solutions.length;
  const isWanted = (round: number): boolean =>
    round < ROUNDS.least ||
    round < (performance.now() < deadline ? ROUNDS.most : batches.some(isDisturbed) ? ROUNDS.ifDisturbed : 0);
  for (let round = 0; isWanted(round); round++) {
    for (const index of inTurn(turn + round))
      batches[index]?.push(await timeBatch(solutions[index] as TimedSolution, workload.payloads, passes[index] ?? 1));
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
export async function timeSideBySide(
  solutions: TimedSolution[],
  workload: Workload,
  options: SideBySideOptions,
): Promise<SideBySideTimes> {
  const startedAt = performance.now();
  const processes: Batch[][][] = [];
  const shares: number[] = [];
  const hasTimeForAnother = (): boolean =>
    ((performance.now() - startedAt) * (processes.length + 0.5)) / processes.length < options.budgetMs;
  while (processes.length < options.minProcesses || hasTimeForAnother()) {
    processes.push(await timeInNewProcesses(solutions, workload, processes.length, options.jobs));
    shares.push(processorShare());
    options.onProcess(processes.length);
  }
  await Promise.all(solutions.map(({ runner }) => runner.restart()));

  const rounds = solutions.map((solution, index) => {
    const own = processes.map((batches) => batches[index] ?? []);
    if (solution.method === "batched" && median(own.flat().map(({ ms, calls }) => ms * calls)) < 2 * RESOLUTION_MS)
      addNote(
        solution,
        "too few copies of such large inputs fit in a batch to time it well, so it may be quicker than shown",
      );
    return own.map((batches) => batches.map(({ ms }) => ms));
  });
  const share = mean(shares);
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
