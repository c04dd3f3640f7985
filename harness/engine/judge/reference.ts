import { encode } from "../../problem/model/codec.ts";
import { ProblemError, UserError } from "../../problem/model/diagnostic.ts";
import { oneAtATime } from "../../problem/model/one-at-a-time.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { MEGABYTE } from "../../problem/model/quantity.ts";
import type { ReadLog } from "../../problem/model/read-log.ts";
import { showCall, showValue } from "../../problem/model/show-value.ts";
import type { Input } from "../../problem/model/value.ts";
import type { Fault } from "../../problem/model/verdict.ts";
import { guarded } from "../../problem/spec/guard.ts";
import { conforms, describeType } from "../../problem/types/shared/inspect.ts";
import { STACK_OVERFLOW } from "../../runtime/languages/crash-words.ts";
import { PROCESS_ISOLATION } from "../../runtime/process/isolation.ts";
import { referenceFile } from "../../runtime/workspace/solutions.ts";
import { scopeOf } from "../cases/scope.ts";
import type { Oracle } from "../cases/suite.ts";
import { actualOf, lazyInput, UNCHECKED } from "./assess.ts";
import { withMayThrow } from "./may-throw.ts";
import { prepare } from "./prepare.ts";
import { openRunner, type Runner } from "./runner.ts";
import { limitsFor } from "./settings.ts";
import { readSolution, type Solution } from "./solution.ts";

/** `beyond` is for want of time, memory or stack, or by `referenceWhere`. `failed` is a crash, or a result of another type. */
export type ReferenceReply =
  { kind: "answered"; expected: string; ms: number } | { kind: "beyond" } | { kind: "failed" };

/** The problem's reference, started when it is first asked. */
export interface Reference {
  solution: Solution;
  /** Rejects with a `ProblemError` when the reference fails. An input outside `referenceWhere` gets `UNCHECKED`. */
  answer: Oracle;
  /** Whether the input meets `referenceWhere`. */
  isAskedAbout(payload: string): boolean;
  /** For inputs that it may not be able to answer in `timeMs`. */
  ask(payload: string, timeMs: number): Promise<ReferenceReply>;
  close(): Promise<void>;
}

function ranOut({ verdict, message }: Fault): boolean {
  return verdict.endsWith("-limit") || message.startsWith(STACK_OVERFLOW);
}

function isAskedAbout({ task, referenceWhere }: Problem, input: () => Input): boolean {
  return !referenceWhere || Boolean(guarded(() => referenceWhere.evaluate(scopeOf(task, input()))));
}

/** It is trusted like the spec, so it runs without isolation, and under limits that only stop a runaway. */
export async function openReference(problem: Problem, log?: ReadLog): Promise<Reference | undefined> {
  const file = referenceFile(problem);
  if (!file) return undefined;
  const { task } = problem;
  const solution = await readSolution(problem, file, undefined, log);
  const broken = (what: string, fault?: Fault): ProblemError =>
    new ProblemError({
      message: `the reference of ${problem.id} ${what}${fault ? `: ${fault.message}` : ""}`,
      place: { file, line: fault?.line },
      help:
        fault && ranOut(fault)
          ? "fix the reference or, if it is meant to be slow, say which inputs it can finish with `referenceWhere`"
          : "fix the reference, or narrow the constraints to the inputs that it can solve",
    });

  let opening: Promise<Runner> | undefined;
  const start = async (): Promise<Runner> => {
    const program = await prepare(task, solution, { isolation: PROCESS_ISOLATION });
    if (program.kind === "skipped")
      throw new UserError({
        message: `the reference of ${problem.id} cannot run: ${program.reason}`,
        help: program.help,
      });
    if (program.kind === "rejected") throw broken("does not compile", program.fault);
    const { timeMs, memoryBytes, outputBytes } = limitsFor(problem, solution.language, {});
    return openRunner(
      program,
      {
        timeMs: 3 * timeMs + 1000,
        memoryBytes: Math.max(2 * memoryBytes, 1024 * MEGABYTE),
        outputBytes: 4 * outputBytes,
      },
      { adjust: (launch) => withMayThrow(problem, launch) },
    );
  };
  const runner = (): Promise<Runner> => {
    opening ??= start();
    return opening;
  };

  let failure: ProblemError | undefined;
  const inTurn = oneAtATime();
  return {
    solution,
    isAskedAbout: (payload) => isAskedAbout(problem, lazyInput(task, payload)),
    async answer(payload, name) {
      const input = lazyInput(task, payload);
      if (!isAskedAbout(problem, input)) return UNCHECKED;
      const started = await runner();
      let outcome = await started.run(payload);
      if (outcome.fault && outcome.fault.verdict !== "time-limit") {
        // One at a time: if the reference is broken, hundreds of cases fail at once and the first says it all.
        outcome = await inTurn(async () => {
          if (failure) throw failure;
          const fresh = await started.runFresh(payload);
          if (fresh.fault) failure = broken(`fails on ${name}, ${showCall(task, input(), 100)}`, fresh.fault);
          return fresh;
        });
      }
      if (outcome.fault) throw failure ?? broken(`fails on ${name}, ${showCall(task, input(), 100)}`, outcome.fault);
      const value = actualOf(task, outcome, input);
      if (task.kind !== "function" || conforms(task.returns, value)) return encode(value);
      throw broken(
        `returns ${showValue(value, 40)} for ${showCall(task, input(), 100)}, which is not of type ${describeType(task.returns)}`,
      );
    },
    async ask(payload, timeMs) {
      const input = lazyInput(task, payload);
      if (!isAskedAbout(problem, input)) return { kind: "beyond" };
      const outcome = await (await runner()).run(payload, timeMs);
      if (outcome.fault) return { kind: ranOut(outcome.fault) ? "beyond" : "failed" };
      const value = actualOf(task, outcome, input);
      if (task.kind === "function" && !conforms(task.returns, value)) return { kind: "failed" };
      return { kind: "answered", expected: encode(value), ms: outcome.ms };
    },
    async close() {
      await opening?.then(
        (started) => started.close(),
        () => {},
      );
    },
  };
}
