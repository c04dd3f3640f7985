import { type Case, MUST_THROW, mustThrow, UNKNOWN_OUTPUT } from "../../problem/model/case.ts";
import { decode, encode } from "../../problem/model/codec.ts";
import { checkingOf, type Problem } from "../../problem/model/problem.ts";
import type { Task } from "../../problem/model/task.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import type { Fault } from "../../problem/model/verdict.ts";
import { decodeAnswer } from "../../problem/types/answer.ts";
import { decodeInput } from "../../problem/types/payload.ts";
import { STACK_OVERFLOW } from "../../runtime/languages/crash-words.ts";
import { readStdout } from "../cases/read-layout.ts";
import { writeStdout } from "../cases/stdin-layout.ts";
import { check } from "../checkers/check.ts";
import type { Difference } from "../checkers/difference.ts";
import { loosened } from "../checkers/loose.ts";
import { compareText } from "../checkers/text.ts";
import { askChecker } from "./checker-program.ts";
import type { Outcome } from "./outcome.ts";

/** The name selects among the spec's `overrides`. */
export type Question = Pick<Case, "payload" | "expected"> & { name?: string | undefined };

/** `Case.expected` where the call has to throw. */
export const THROWS: string = encode(MUST_THROW);

/** `Case.expected` where the answer is not known. */
export const UNCHECKED: string = encode(UNKNOWN_OUTPUT);

/** `Case.expected` where an interactor is given an empty answer file. */
export const NO_ANSWER: string = encode("");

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

/** What a solution gave, as a value of the task's type if it can be read as one. */
export function actualOf(
  task: Task,
  outcome: Outcome & { fault?: undefined },
  input: () => Input,
  expected?: Value,
): Value {
  if (outcome.stdout === undefined) {
    const { value } = outcome;
    const decoded = decodeAnswer(task, value, input);
    if (task.kind !== "class" || !Array.isArray(value) || !Array.isArray(decoded) || !value.some(mustThrow))
      return decoded;
    // An exception is no value of the method's type, and is not to be read as one.
    return decoded.map((item, index) => (mustThrow(value[index]) ? MUST_THROW : item));
  }
  if (task.kind !== "function") return outcome.stdout;
  if (expected !== undefined && !compareText(outcome.stdout, writeStdout(task.returns, expected), { order: "exact" }))
    return expected;
  const read = readStdout(task.returns, outcome.stdout);
  // Empty rows at the end of the output cannot be told from blank lines.
  const isEmptyRow = (row: Value): boolean => row === "" || (Array.isArray(row) && row.length === 0);
  if (!Array.isArray(read) || !Array.isArray(expected)) return read;
  return [...read, ...expected.filter(isEmptyRow).slice(0, Math.max(0, expected.length - read.length))];
}

/** Any exception will do, but not a crash, a missing function or a limit. */
function assessThrow(task: Task, question: Question, outcome: Outcome): Assessment {
  if (!outcome.fault) {
    const actual = actualOf(task, outcome, lazyInput(task, question.payload));
    return { outcome, actual, fault: { verdict: "wrong-answer", message: "returned instead of throwing" } };
  }
  const { verdict, message } = outcome.fault;
  const threw = outcome.thrown && verdict === "runtime-error" && !message.startsWith(STACK_OVERFLOW);
  return threw ? { outcome, actual: MUST_THROW } : { outcome, fault: outcome.fault };
}

export async function assess(problem: Problem, question: Question, outcome: Outcome): Promise<Assessment> {
  const { task } = problem;
  if (question.expected === THROWS) return assessThrow(task, question, outcome);
  if (outcome.fault || problem.isInteractive) return { outcome, fault: outcome.fault };
  const input = lazyInput(task, question.payload);
  if (question.expected === UNCHECKED) return { outcome, actual: actualOf(task, outcome, input) };
  const expected = decode(question.expected);
  const actual = actualOf(task, outcome, input, expected);
  const strictly = await checkAnswer(problem, question.name, input, actual, expected);
  const mayPass = strictly && problem.isLoose && outcome.stdout === undefined;
  const difference = mayPass
    ? await checkAnswer(problem, question.name, input, loosened(actual, expected), expected)
    : strictly;
  return {
    outcome,
    actual,
    diff: difference?.diff,
    fault: difference && { verdict: "wrong-answer", message: difference.message },
  };
}

/** Undefined when `actual` is a right answer to the case of this name. */
export async function checkAnswer(
  problem: Problem,
  name: string | undefined,
  input: () => Input,
  actual: Value,
  expected: Value,
): Promise<Difference | undefined> {
  const { compare, checkerArgs: args } = checkingOf(problem, name);
  if (problem.checker.length === 0) return check(problem, input, actual, expected, compare);
  return askChecker(problem, {
    name,
    input: String(input().stdin),
    answer: String(expected),
    output: String(actual),
    args,
  });
}
