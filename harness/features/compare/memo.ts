import { timeBatch } from "./batch.ts";
import type { Contender } from "./contender.ts";

/** The time per call on inputs that a process had never seen, and on the same inputs straight afterwards. */
export interface Sighting {
  firstMs: number;
  againMs: number;
}

/** A cold cache or a compiler's pause also slows a first call, but not by this much three times in four. */
export function remembersAnswers(sightings: Sighting[]): boolean {
  return sightings.slice(-4).filter(({ firstMs, againMs }) => firstMs > 5 * againMs + 0.01).length >= 3;
}

/** For a problem with no sizes to climb, where the first of these payloads serve to warm the code. */
export async function sightingsOf(contender: Contender, payloads: string[]): Promise<Sighting[]> {
  const sightings: Sighting[] = [];
  const deadline = performance.now() + 500;
  for (const payload of payloads.slice(0, 12)) {
    if (sightings.length >= 4 && performance.now() > deadline) break;
    const first = await timeBatch(contender, [payload], 1);
    const again = await timeBatch(contender, [payload], 1);
    sightings.push({ firstMs: first.ms, againMs: again.ms });
  }
  return sightings;
}
