import { readStdout } from "../cases/read-layout.ts";
import { writeStdout } from "../cases/stdin-layout.ts";
import { check } from "../checkers/check.ts";
import { compareText } from "../checkers/text.ts";
import type { Case } from "../model/case.ts";
import type { Problem, Task } from "../model/problem.ts";
import type { Input, Value } from "../model/value.ts";
import type { Fault } from "../model/verdict.ts";
import { decodeInput, reviveOutput } from "../model/wire.ts";
import type { Outcome } from "./outcome.ts";

export type Question = Pick<Case, "payload" | "expected">;

/** An outcome set against the expected output. No `fault` means accepted. */
export interface Assessment {
  outcome: Outcome;
  fault?: Fault | undefined;
  actual?: Value | undefined;
  diff?: string[] | undefined;
}

/** Decodes the input on first use; most checks never need it. */
export function lazyInput(task: Task, payload: string): () => Input {
  let input: Input | undefined;
  return () => {
    input ??= decodeInput(task, payload);
    return input;
  };
}

export function expectedOf(task: Task, { payload, expected }: Question): Value {
  return reviveOutput(task, JSON.parse(expected), lazyInput(task, payload));
}

/** What a solution gave, as a value of the task's type if it can be read as one. */
export function actualOf(
  task: Task,
  outcome: Outcome & { fault?: undefined },
  input: () => Input,
  expected?: Value,
): Value {
  if (outcome.stdout === undefined) return reviveOutput(task, outcome.value, input);
  if (task.kind !== "function") return outcome.stdout;
  if (expected !== undefined && !compareText(outcome.stdout, writeStdout(task.returns, expected), { order: "exact" }))
    return expected;
  const read = readStdout(task.returns, outcome.stdout);
  // Empty rows at the end of the output cannot be told from blank lines.
  const isEmptyRow = (row: Value): boolean => row === "" || (Array.isArray(row) && row.length === 0);
  if (!Array.isArray(read) || !Array.isArray(expected)) return read;
  return [...read, ...expected.filter(isEmptyRow).slice(0, Math.max(0, expected.length - read.length))];
}

export async function assess(problem: Problem, question: Question, outcome: Outcome): Promise<Assessment> {
  if (outcome.fault) return { outcome, fault: outcome.fault };
  const { task } = problem;
  const input = lazyInput(task, question.payload);
  const expected = reviveOutput(task, JSON.parse(question.expected), input);
  const actual = actualOf(task, outcome, input, expected);
  const difference = check(problem, input, actual, expected);
  return {
    outcome,
    actual,
    diff: difference?.diff,
    fault: difference && { verdict: "wrong-answer", message: difference.message },
  };
}
