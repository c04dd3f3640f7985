import { randomBytes } from "node:crypto";
import { openSession } from "../../engine/judge/session.ts";
import { withSession } from "../../engine/judge/setup.ts";
import { stress } from "../../engine/judge/stress.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import type { RunEvent } from "./events.ts";
import { keepFailure } from "./keep-failure.ts";
import { type SolutionRequest, selectOne } from "./request.ts";

const DEFAULT_DURATION_MS = 10_000;

export interface StressRequest extends SolutionRequest {
  problem: string;
  file: string;
  durationMs?: number | undefined;
}

export interface StressRun {
  seed: string;
  /** How many cases passed. */
  passed: number;
  elapsedMs: number;
  result: SolutionResult;
}

/** Runs new cases until one fails or the time is up. Without a seed it takes a new one each time. */
export async function stressSolution(request: StressRequest, onEvent?: (event: RunEvent) => void): Promise<StressRun> {
  const { seed = randomBytes(4).toString("hex"), durationMs = DEFAULT_DURATION_MS, shrinkMs } = request;
  const { workspace, settings, jobs, problem, solution } = await selectOne({ ...request, seed });
  const startedAt = performance.now();
  const onCount = (passed: number): void =>
    onEvent?.({ kind: "stressing", passed, fraction: (performance.now() - startedAt) / durationMs });
  const { count, elapsedMs, result } = await withSession(
    await openSession(workspace, problem, settings),
    undefined,
    (session) => stress(session, { ...solution, expectedVerdicts: undefined }, { durationMs, jobs, onCount, shrinkMs }),
  );
  keepFailure(workspace, problem, result, request, { onEvent });
  return { seed, passed: count, elapsedMs, result };
}
