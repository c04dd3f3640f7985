import { timeBatch } from "./batch.ts";
import type { TimedSolution } from "./timed-solution.ts";

/** The time per call on inputs that a process had never seen, and on the same inputs straight afterwards. */
export interface RepeatTiming {
  firstMs: number;
  againMs: number;
}

/** A cold cache or a compiler's pause also slows a first call, but not by this much three times in four. */
export function remembersAnswers(repeats: RepeatTiming[]): boolean {
  return repeats.slice(-4).filter(({ firstMs, againMs }) => firstMs > 5 * againMs + 0.01).length >= 3;
}

/** For a problem with no range of sizes, where the first of these payloads serve to warm the code. */
export async function timeRepeats(solution: TimedSolution, payloads: string[]): Promise<RepeatTiming[]> {
  const repeats: RepeatTiming[] = [];
  const deadline = performance.now() + 500;
  for (const payload of payloads.slice(0, 12)) {
    if (repeats.length >= 4 && performance.now() > deadline) break;
    const first = await timeBatch(solution, [payload], 1);
    const again = await timeBatch(solution, [payload], 1);
    repeats.push({ firstMs: first.ms, againMs: again.ms });
  }
  return repeats;
}
