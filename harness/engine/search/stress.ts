import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { generatesCases } from "../../problem/model/problem.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { formatCount, plural } from "../../problem/model/text.ts";
import type { Input } from "../../problem/model/value.ts";
import { seededRandom } from "../cases/random.ts";
import { UNCHECKED } from "../judge/assess.ts";
import { hardInputs } from "../judge/hard-inputs.ts";
import { refuseInteractive } from "../judge/interact.ts";
import { judge } from "../judge/judge.ts";
import { withMayThrow } from "../judge/may-throw.ts";
import type { Program } from "../judge/prepare.ts";
import { prepare } from "../judge/prepare.ts";
import type { Reference } from "../judge/reference.ts";
import { openReference } from "../judge/reference.ts";
import { openRunner } from "../judge/runner.ts";
import type { Session } from "../judge/session.ts";
import { limitsFor } from "../judge/settings.ts";
import type { Solution } from "../judge/solution.ts";
import { aimedStrategies } from "./aimed-strategies.ts";
import { constantsOf } from "./constants.ts";
import type { Copies } from "./copies.ts";
import { startCopies } from "./copies.ts";
import { openCorpus } from "./corpus.ts";
import { explorersOf, roomsFor } from "./explorer.ts";
import type { SharedSearch } from "./lane.ts";
import { runLane } from "./lane.ts";
import { pitfallStrategies } from "./pitfalls.ts";
import { openRecords } from "./records.ts";
import { openSchedule } from "./schedule.ts";
import { generalStrategies } from "./strategies.ts";
import { streamOracle } from "./stream-oracle.ts";

/** Most wrong solutions fail before this, and then no copy of them is built. */
const PLAIN_MS = 500;

export interface StressOptions {
  durationMs: number;
  jobs: number;
  shrinkMs?: number | undefined;
  /** Ends the search, and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  onCount?(count: number): void;
}

/** The valid input that took longest, with its CPU time in a process of its own. */
export interface SlowestInput {
  input: Input;
  call: string;
  size: number;
  cpuMs: number;
}

export interface StressResult {
  /** Cases that passed. */
  count: number;
  elapsedMs: number;
  result: SolutionResult;
  slowest?: SlowestInput | undefined;
}

export function requireSearchable(problem: Problem): void {
  refuseInteractive(problem, "`kata stress`");
  if (generatesCases(problem)) return;
  throw new UserError({
    message: `${problem.id} has no reference, so new cases would have no expected output`,
    help: "add `reference` to the spec, or `generate: true` to look for crashes and slow inputs only",
  });
}

/** Searches until a case fails or the time is up. A failure is then judged and shrunk like any other. */
export async function stress(session: Session, solution: Solution, options: StressOptions): Promise<StressResult> {
  const { problem, settings } = session;
  const { signal } = options;
  requireSearchable(problem);
  const corpus = openCorpus(problem.task, await session.suite());
  const constants = await constantsOf(solution);
  const schedule = openSchedule(problem, seededRandom(settings.seed, problem.id, "stress"), corpus);
  const records = roomsFor(problem).map((_, at) => openRecords(constants.numbers, at === 0));
  const strategies = [
    ...generalStrategies(problem),
    ...aimedStrategies(problem, constants),
    ...pitfallStrategies(problem, solution.language, constants.numbers),
  ];
  for (const strategy of strategies) explorersOf(problem, strategy, constants.numbers, records).forEach(schedule.add);
  const program = await prepare(problem.task, solution, { isolation: settings.isolation });
  const startedAt = performance.now();
  // While a suspect case is judged and shrunk, the other lanes leave it the machine.
  let judging: Promise<unknown> = Promise.resolve();
  let copies: Copies | undefined;
  const state = { count: 0, unchecked: 0, failure: undefined as SolutionResult | undefined, over: false };
  const search: SharedSearch = {
    problem,
    schedule,
    isOver: () => state.over || signal?.aborted === true || performance.now() - startedAt > options.durationMs,
    onPassed(passed) {
      state.count++;
      corpus.add(passed);
      if (passed.expected === UNCHECKED) state.unchecked++;
    },
    async confirm(suspect) {
      const verdict = judging.then(
        () => state.failure ?? judge(session, solution, { cases: [suspect], shrinkMs: options.shrinkMs, signal }),
      );
      judging = verdict;
      const result = await verdict;
      if (result.verdict !== "accepted") Object.assign(state, { failure: result, over: true });
      return state.over;
    },
    async pause() {
      options.onCount?.(state.count);
      await judging;
      if (program.kind === "ready" && !search.isOver() && performance.now() - startedAt > PLAIN_MS)
        copies ??= startCopies(session, program, constants, records, schedule.add);
    },
  };

  const hard = hardInputs(problem.task);
  const lane = async (ready: Program, reference: Reference | undefined): Promise<void> => {
    const runner = await openRunner(ready, limitsFor(problem, solution.language, settings), {
      signal,
      adjust: (launch) => withMayThrow(problem, launch),
    });
    try {
      await runLane(search, runner, streamOracle(problem, reference, hard, search.isOver));
    } finally {
      state.over = true;
      await Promise.all([runner.close(), reference?.close()]);
    }
  };

  if (program.kind === "ready") {
    // A lane is two processes, the solution and the reference.
    await Promise.all(
      Array.from({ length: Math.ceil(options.jobs / 2) }, async () => lane(program, await openReference(problem))),
    ).finally(() => copies?.close());
    signal?.throwIfAborted();
    if (state.count === 0 && !state.failure) {
      throw new UserError({
        message: `no valid input for ${problem.id} could be made and run in that time`,
        help: `\`kata verify ${problem.id}\` says why, or give --for longer`,
      });
    }
  }
  const elapsedMs = performance.now() - startedAt;
  const { count, unchecked, failure } = state;
  const result = failure ?? (await judge(session, solution, { cases: [] }));
  if (failure || unchecked === 0) return { count, elapsedMs, result };
  const why = session.reference ? "the others are beyond the reference" : "the problem has no reference";
  const note = `answers were checked on ${formatCount(count - unchecked)} of ${plural(count, "case")}, since ${why}; on the rest, only time, memory and crashes count`;
  return { count, elapsedMs, result: { ...result, notes: [...result.notes, note] } };
}
