import type { Case } from "../../problem/model/case.ts";
import { Rejection } from "../../problem/model/constraint.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { generatesCases } from "../../problem/model/problem.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { formatCount, plural } from "../../problem/model/text.ts";
import { guarded } from "../../problem/spec/guard.ts";
import { inputByRule } from "../cases/generated-inputs.ts";
import { seededRandom } from "../cases/random.ts";
import { describeInput } from "../cases/suite.ts";
import { stressRule } from "../cases/suite-rules.ts";
import { assess, UNCHECKED } from "./assess.ts";
import { hardInputs } from "./hard-inputs.ts";
import { refuseInteractive } from "./interact.ts";
import { judge } from "./judge.ts";
import { withMayThrow } from "./may-throw.ts";
import { type Program, prepare } from "./prepare.ts";
import { openReference, type Reference } from "./reference.ts";
import { openRunner } from "./runner.ts";
import type { Session } from "./session.ts";
import { limitsFor } from "./settings.ts";
import type { Solution } from "./solution.ts";
import { streamOracle } from "./stream-oracle.ts";

const MAX_BATCH = 256;

export interface StressOptions {
  durationMs: number;
  jobs: number;
  shrinkMs?: number | undefined;
  onCount?(count: number): void;
}

export interface StressResult {
  /** Cases that passed. */
  count: number;
  elapsedMs: number;
  result: SolutionResult;
}

type Unanswered = Omit<Case, "expected">;

function makeBatch({ problem, settings }: Session, start: number, count: number): Unanswered[] {
  const random = seededRandom(settings.seed, problem.id, "stress", start);
  const batch: Unanswered[] = [];
  let refused = 0;
  guarded(() => {
    for (let index = start; index < start + count; index++) {
      // Where the constraints refuse random inputs, each refusal is dear, so the families take over.
      const rule = stressRule(problem, index, random, refused > 1 + batch.length / 10 ? 1 : 0.5);
      const input = inputByRule(problem, rule, random);
      if (input instanceof Rejection) refused++;
      else batch.push({ ...describeInput(problem, rule.name, "generated", input), family: rule.family });
    }
  }, 2);
  return batch;
}

/** Runs new cases until one fails or the time is up. A failure is then judged and shrunk like any other. */
export async function stress(session: Session, solution: Solution, options: StressOptions): Promise<StressResult> {
  const { problem, settings } = session;
  refuseInteractive(problem, "`kata stress`");
  if (!generatesCases(problem))
    throw new UserError({
      message: `${problem.id} has no reference, so new cases would have no expected output`,
      help: "add `reference` to the spec, or `generate: true` to look for crashes and slow inputs only",
    });
  const program = await prepare(problem.task, solution, { isolation: settings.isolation });
  const startedAt = performance.now();
  // While a suspect case is judged and shrunk, the other lanes leave it the machine.
  let judging: Promise<unknown> = Promise.resolve();
  const state = { next: 0, count: 0, unchecked: 0, failure: undefined as SolutionResult | undefined, over: false };
  const isOver = (): boolean => state.over || performance.now() - startedAt > options.durationMs;

  const hard = hardInputs(problem.task);
  const lane = async (ready: Program, reference: Reference | undefined): Promise<void> => {
    const expectedOf = streamOracle(problem, reference, hard, isOver);
    const runner = await openRunner(ready, limitsFor(problem, solution.language, settings), {
      adjust: (launch) => withMayThrow(problem, launch),
    });
    // Batches start small, so that a slow solution does not overrun the time by much.
    const work = async (): Promise<void> => {
      for (let size = 4; !isOver(); ) {
        const batchStart = performance.now();
        const batch = makeBatch(session, state.next, size);
        state.next += size;
        const answers = batch.map(expectedOf);
        const outcomes = runner.hasWarm ? batch.map(({ payload }) => runner.run(payload)) : [];
        for (const pending of [...answers, ...outcomes]) pending.catch(() => {});
        for (const [index, made] of batch.entries()) {
          const expected = await answers[index];
          if (expected === undefined) continue;
          const answered = { ...made, expected };
          const { fault } = await assess(problem, answered, await (outcomes[index] ?? runner.runFresh(made.payload)));
          if (isOver() && (state.over || !fault)) return;
          const verdict =
            fault &&
            judging.then(
              () => state.failure ?? judge(session, solution, { cases: [answered], shrinkMs: options.shrinkMs }),
            );
          if (verdict) judging = verdict;
          const result = verdict && (await verdict);
          if (result && result.verdict !== "accepted") {
            Object.assign(state, { failure: state.failure ?? result, over: true });
            return;
          }
          state.count++;
          if (expected === UNCHECKED) state.unchecked++;
        }
        options.onCount?.(state.count);
        await judging;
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
