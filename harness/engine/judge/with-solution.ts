import type { Limits } from "../../problem/model/verdict.ts";
import { withMayThrow } from "./may-throw.ts";
import type { Prepared, Program } from "./prepare.ts";
import { prepare } from "./prepare.ts";
import type { Runner, RunnerOptions } from "./runner.ts";
import { openRunner } from "./runner.ts";
import { sanitizedRunner } from "./sanitized-runner.ts";
import { isSanitized, openSanitizer } from "./sanitizer.ts";
import type { Session } from "./session.ts";
import { limitsFor } from "./settings.ts";
import type { Solution } from "./solution.ts";

export interface RunningOptions extends Pick<RunnerOptions, "signal" | "spareCore" | "showsWarmPrints" | "standby"> {
  compileLimits?: Limits | undefined;
}

export type Unready = Exclude<Prepared, Program>;

interface Work<T> {
  /** `notes` says, once the work is done, why the solution could not be checked for undefined behaviour. */
  run(runner: Runner, notes: string[]): Promise<T>;
  unready(unready: Unready): T | Promise<T>;
}

export function runnerFor({ problem, settings }: Session, program: Program, options: RunnerOptions): Promise<Runner> {
  return openRunner(program, limitsFor(problem, program.solution.language, settings), {
    ...options,
    adjust: (launch) => withMayThrow(problem, launch),
    freshOnly: problem.isInteractive,
  });
}

/** Builds a solution, with the sanitizers beside it where its language has them, and ends its processes afterwards. */
export async function withSolution<T>(
  session: Session,
  solution: Solution,
  { compileLimits, ...options }: RunningOptions,
  work: Work<T>,
): Promise<T> {
  const { problem, settings } = session;
  const { signal } = options;
  const sanitizer = isSanitized(session, solution)
    ? openSanitizer(session, solution, { signal, compileLimits })
    : undefined;
  let runner: Runner | undefined;
  try {
    const program = await prepare(problem.task, solution, { isolation: settings.isolation, signal, compileLimits });
    signal?.throwIfAborted();
    if (program.kind !== "ready") return await work.unready(program);
    runner = await runnerFor(session, program, options);
    return await work.run(sanitizer ? sanitizedRunner(runner, sanitizer) : runner, sanitizer?.notes ?? []);
  } finally {
    await Promise.all([runner?.close(), sanitizer?.close()]);
  }
}
