import { showCall } from "../../problem/model/show-value.ts";
import { decodeInput } from "../../problem/types/payload.ts";
import { UNCHECKED } from "../judge/assess.ts";
import type { Searcher } from "../judge/judge.ts";
import { judge } from "../judge/judge.ts";
import { mapConcurrently } from "../judge/pool.ts";
import { BRIEF_MS } from "../judge/reference-demand.ts";
import type { Session } from "../judge/session.ts";
import type { Solution } from "../judge/solution.ts";
import { climb } from "./climb.ts";
import type { StressResult } from "./stress.ts";
import { requireSearchable } from "./stress.ts";

export interface SlowestOptions {
  durationMs: number;
  shrinkMs?: number | undefined;
  onStep?(steps: number, slowestMs: number): void;
}

/** Judges the suite, and then climbs for as long as is asked. An input that is over the limit is a failure like any other. */
export async function findSlowest(
  session: Session,
  solution: Solution,
  { durationMs, shrinkMs, onStep }: SlowestOptions,
): Promise<StressResult> {
  const { problem, reference } = session;
  requireSearchable(problem);
  const searched: Omit<StressResult, "result"> = { count: 0, elapsedMs: 0 };
  const search: Searcher = async function* (runner, results) {
    const startedAt = performance.now();
    const { best, over, steps } = await climb(session, runner, results, (state) => {
      onStep?.(state.steps, state.best[0]?.ms ?? 0);
      return performance.now() - startedAt > durationMs;
    });
    Object.assign(searched, { count: steps, elapsedMs: performance.now() - startedAt });
    if (over) yield [over];
    const again = await mapConcurrently(best.slice(0, 3), 1, async ({ found }) => ({
      found,
      outcome: await runner.runFresh(found.payload),
    }));
    const [top] = again.sort(
      (a, b) => Number(!!b.outcome.fault) - Number(!!a.outcome.fault) || b.outcome.ms - a.outcome.ms,
    );
    if (!top) return;
    const { found, outcome } = top;
    const input = decodeInput(problem.task, found.payload);
    searched.slowest = { input, call: showCall(problem.task, input), size: found.size, cpuMs: outcome.ms };
    // Its answer has not been checked yet.
    const reply = await reference?.ask(found.payload, BRIEF_MS);
    yield [{ ...found, expected: reply?.kind === "answered" ? reply.expected : UNCHECKED }];
  };
  const result = await judge(session, solution, { search, shrinkMs, failFast: true });
  return { ...searched, slowest: result.failure ? undefined : searched.slowest, result };
}
