import { encode } from "../../problem/model/codec.ts";
import { ProblemError, UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { MEGABYTE } from "../../problem/model/quantity.ts";
import type { ReadLog } from "../../problem/model/read-log.ts";
import { showCall, showValue } from "../../problem/model/show-value.ts";
import type { Fault } from "../../problem/model/verdict.ts";
import { conforms, describeType } from "../../problem/types/shared/inspect.ts";
import { PROCESS_ISOLATION } from "../../runtime/process/isolation.ts";
import { referenceFile } from "../../runtime/workspace/solutions.ts";
import type { Oracle } from "../cases/suite.ts";
import { actualOf, lazyInput } from "./assess.ts";
import { prepare } from "./prepare.ts";
import { openRunner, type Runner } from "./runner.ts";
import { limitsFor } from "./settings.ts";
import { readSolution, type Solution } from "./solution.ts";

/** The problem's reference, started when it is first asked. */
export interface Reference {
  solution: Solution;
  /** Rejects with a `ProblemError` when the reference fails. */
  answer: Oracle;
  /** For inputs that are only a try: undefined when the reference fails or takes longer than `timeMs`. */
  tryAnswer(payload: string, timeMs: number): Promise<string | undefined>;
  close(): Promise<void>;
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
      help: "fix the reference, or narrow the constraints to the inputs that it can solve",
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
    return openRunner(program, {
      timeMs: 3 * timeMs + 1000,
      memoryBytes: Math.max(2 * memoryBytes, 1024 * MEGABYTE),
      outputBytes: 4 * outputBytes,
    });
  };
  const runner = (): Promise<Runner> => {
    opening ??= start();
    return opening;
  };

  let failure: ProblemError | undefined;
  let checking: Promise<unknown> = Promise.resolve();
  return {
    solution,
    async answer(payload, name) {
      const input = lazyInput(task, payload);
      const started = await runner();
      let outcome = await started.run(payload);
      if (outcome.fault && outcome.fault.verdict !== "time-limit") {
        // One at a time: if the reference is broken, hundreds of cases fail at once and the first says it all.
        const confirming = checking.then(async () => {
          if (failure) throw failure;
          const fresh = await started.runFresh(payload);
          if (fresh.fault) failure = broken(`fails on ${name}, ${showCall(task, input(), 100)}`, fresh.fault);
          return fresh;
        });
        checking = confirming.catch(() => {});
        outcome = await confirming;
      }
      if (outcome.fault) throw failure ?? broken(`fails on ${name}, ${showCall(task, input(), 100)}`, outcome.fault);
      const value = actualOf(task, outcome, input);
      if (task.kind !== "function" || conforms(task.returns, value)) return encode(value);
      throw broken(
        `returns ${showValue(value, 40)} for ${showCall(task, input(), 100)}, which is not of type ${describeType(task.returns)}`,
      );
    },
    async tryAnswer(payload, timeMs) {
      const outcome = await (await runner()).run(payload, timeMs);
      const value = outcome.fault ? undefined : actualOf(task, outcome, lazyInput(task, payload));
      return value === undefined || (task.kind === "function" && !conforms(task.returns, value))
        ? undefined
        : encode(value);
    },
    async close() {
      await opening?.then(
        (started) => started.close(),
        () => {},
      );
    },
  };
}
