import { randomBytes } from "node:crypto";
import { openSession } from "../../engine/judge/session.ts";
import { DEFAULT_SEED } from "../../engine/judge/settings.ts";
import { withSession } from "../../engine/judge/setup.ts";
import { findSlowest } from "../../engine/search/slowest.ts";
import type { SlowestInput } from "../../engine/search/stress.ts";
import { stress } from "../../engine/search/stress.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import type { RunEvent } from "./events.ts";
import { keepFailure } from "./keep-failure.ts";
import { type SolutionRequest, selectOne } from "./request.ts";

const DEFAULT_DURATION_MS = 10_000;

export interface StressRequest extends SolutionRequest {
  problem: string;
  /** Left out, `problem` is the file, and the problem is inferred. */
  file?: string | undefined;
  durationMs?: number | undefined;
  /** Look for the input that takes longest, rather than for one that fails. */
  slowest?: boolean | undefined;
}

export interface StressRun {
  seed: string;
  /** How many cases passed. */
  passed: number;
  elapsedMs: number;
  result: SolutionResult;
  slowest?: SlowestInput | undefined;
}

/** Runs new cases until one fails or the time is up. Without a seed it takes a new one each time. */
export async function stressSolution(request: StressRequest, onEvent?: (event: RunEvent) => void): Promise<StressRun> {
  const { seed = randomBytes(4).toString("hex"), durationMs = DEFAULT_DURATION_MS, shrinkMs } = request;
  const { workspace, settings, jobs, problem, solution } = await selectOne({ ...request, seed }, { onEvent });
  const startedAt = performance.now();
  const onCount = (passed: number, slowestMs?: number): void =>
    onEvent?.({
      kind: "stressing",
      passed,
      slowestMs,
      fraction: Math.min(1, (performance.now() - startedAt) / durationMs),
    });
  const judged = { ...solution, expectedVerdicts: undefined };
  onEvent?.({ kind: "preparing", problem: problem.id });
  // The suite is only what the search starts from, so it is the usual one, which is cached.
  const session = await openSession(workspace, problem, { ...settings, seed: DEFAULT_SEED });
  const { count, ...searched } = await withSession({ ...session, settings }, undefined, (seeded) =>
    request.slowest
      ? findSlowest(seeded, judged, { durationMs, shrinkMs, onStep: onCount })
      : stress(seeded, judged, { durationMs, jobs, onCount, shrinkMs }),
  );
  keepFailure(workspace, problem, searched.result, request, { onEvent });
  return { seed, passed: count, ...searched };
}
