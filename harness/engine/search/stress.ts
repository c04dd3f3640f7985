import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { generatesCases } from "../../problem/model/problem.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { formatCount, plural } from "../../problem/model/text.ts";
import type { Input } from "../../problem/model/value.ts";
import { guarded } from "../../problem/spec/guard.ts";
import { assess, UNCHECKED } from "../judge/assess.ts";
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
import { constantsOf } from "./constants.ts";
import { openCorpus } from "./corpus.ts";
import type { Found, Portfolio } from "./portfolio.ts";
import { openPortfolio } from "./portfolio.ts";
import { aimedStrategies, generalStrategies } from "./strategies.ts";
import { streamOracle } from "./stream-oracle.ts";

const MAX_BATCH = 256;
const BATCH_CHARACTERS = 200_000;
/** Inputs start small and may double after this many, so that a wrong answer is met before a slow one. */
const CASES_PER_DOUBLING = 250;
const MAX_ROOM = 400_000;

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

function makeBatch(portfolio: Portfolio, passed: number, count: number): Found[] {
  const room = Math.min(MAX_ROOM, Math.round(50 * 2 ** (passed / CASES_PER_DOUBLING)));
  const batch: Found[] = [];
  guarded(() => {
    for (
      let [tries, length] = [0, 0];
      tries < 4 * count && batch.length < count && length < BATCH_CHARACTERS;
      tries++
    ) {
      const found = portfolio.next(room);
      if (found) batch.push(found);
      length += found?.payload.length ?? 0;
    }
  }, 4);
  return batch;
}

/** Searches until a case fails or the time is up. A failure is then judged and shrunk like any other. */
export async function stress(session: Session, solution: Solution, options: StressOptions): Promise<StressResult> {
  const { problem, settings } = session;
  const { signal } = options;
  requireSearchable(problem);
  const suite = await session.suite();
  const corpus = openCorpus(problem.task, suite);
  const strategies = [...generalStrategies(problem), ...aimedStrategies(problem, await constantsOf(solution))];
  const portfolio = openPortfolio(problem, `${settings.seed} stress`, strategies, corpus, [], true);
  const program = await prepare(problem.task, solution, { isolation: settings.isolation });
  const startedAt = performance.now();
  // While a suspect case is judged and shrunk, the other lanes leave it the machine.
  let judging: Promise<unknown> = Promise.resolve();
  const state = { count: 0, unchecked: 0, failure: undefined as SolutionResult | undefined, over: false };
  const isOver = (): boolean =>
    state.over || signal?.aborted === true || performance.now() - startedAt > options.durationMs;

  const hard = hardInputs(problem.task);
  const lane = async (ready: Program, reference: Reference | undefined): Promise<void> => {
    const expectedOf = streamOracle(problem, reference, hard, isOver);
    const runner = await openRunner(ready, limitsFor(problem, solution.language, settings), {
      signal,
      adjust: (launch) => withMayThrow(problem, launch),
    });
    // Batches start small, so that a slow solution does not overrun the time by much.
    const work = async (): Promise<void> => {
      for (let [size, idleBatches] = [4, 0]; !isOver(); ) {
        const batchStart = performance.now();
        const batch = makeBatch(portfolio, state.count, size);
        const answers = batch.map(expectedOf);
        const outcomes = runner.hasWarm ? batch.map(({ payload }) => runner.run(payload)) : [];
        for (const pending of [...answers, ...outcomes]) pending.catch(() => {});
        for (const [index, made] of batch.entries()) {
          const expected = await answers[index];
          if (expected === undefined) continue;
          const answered = { ...made, expected };
          const { fault, outcome } = await assess(
            problem,
            answered,
            await (outcomes[index] ?? runner.runFresh(made.payload)),
          );
          portfolio.charge(made, outcome.ms);
          if (isOver() && (state.over || !fault)) return;
          const verdict =
            fault &&
            judging.then(
              () =>
                state.failure ?? judge(session, solution, { cases: [answered], shrinkMs: options.shrinkMs, signal }),
            );
          if (verdict) judging = verdict;
          const result = verdict && (await verdict);
          if (result && result.verdict !== "accepted") {
            Object.assign(state, { failure: state.failure ?? result, over: true });
            return;
          }
          state.count++;
          corpus.add(answered);
          if (expected === UNCHECKED) state.unchecked++;
        }
        options.onCount?.(state.count);
        await judging;
        // Every valid input may have been tried.
        idleBatches = batch.length === 0 ? idleBatches + 1 : 0;
        if (idleBatches > 100) return;
        if (batch.length === 0) await new Promise(setImmediate);
        if (performance.now() - batchStart < 200) size = Math.min(MAX_BATCH, 2 * size);
      }
    };
    // Two batches at a time, so that one is being made while the other runs.
    await Promise.all([work(), work()]).finally(async () => {
      state.over = true;
      await Promise.all([runner.close(), reference?.close()]);
    });
  };

  if (program.kind === "ready") {
    // A lane is two processes, the solution and the reference.
    await Promise.all(
      Array.from({ length: Math.ceil(options.jobs / 2) }, async () => lane(program, await openReference(problem))),
    );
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
