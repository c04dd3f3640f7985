import type { Case } from "../../problem/model/case.ts";
import { formatDuration } from "../../problem/model/quantity.ts";
import type { CaseResult } from "../../problem/model/result.ts";
import type { Runner } from "../judge/runner.ts";
import type { Session } from "../judge/session.ts";
import { climb } from "./climb.ts";

/** A solution that takes this share of the limit on some case might take all of it on another. */
const NEAR_THE_LIMIT = 0.2;
/** Machines differ by about this much. */
const TOO_NEAR = 0.5;
const MOST_STEPS = 14;
/** The steps end once they have cost this many limits, or this long. */
const MOST_LIMITS = 4;
const MOST_MS = 10_000;

/** Takes a few steps towards the slowest input, and gives it if it is over the limit. */
export async function casesNearTheLimit(
  session: Session,
  runner: Runner,
  results: CaseResult[],
  note: (text: string) => void,
): Promise<Case[]> {
  const { timeMs } = runner.limits;
  if (!results.some(({ cpuMs }) => cpuMs > NEAR_THE_LIMIT * timeMs)) return [];
  const budgetMs = Math.min(MOST_MS, MOST_LIMITS * timeMs);
  const { over, best } = await climb(
    session,
    runner,
    results,
    ({ steps, spentMs }) => steps >= MOST_STEPS || spentMs >= budgetMs,
  );
  const slowestMs = over ? timeMs : (best[0]?.ms ?? 0);
  if (slowestMs > TOO_NEAR * timeMs)
    note(
      `its slowest input took over half of the limit of ${formatDuration(timeMs)}, so a slower machine may reject it`,
    );
  return over ? [over] : [];
}
