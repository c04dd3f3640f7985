import { isUnknownOutput, mustThrow } from "../../problem/model/case.ts";
import type { MatchRule, Problem } from "../../problem/model/problem.ts";
import { showValue } from "../../problem/model/show-value.ts";
import { callsOf, type FunctionTask, methodNamed, RETURNED } from "../../problem/model/task.ts";
import { type Input, isRecord, opaqueDescription, plainCopy, type Value } from "../../problem/model/value.ts";
import { conforms, describeType } from "../../problem/types/shared/inspect.ts";
import { valuesMatch } from "./compare.ts";
import { type Difference, describeDifference } from "./difference.ts";
import { compareText } from "./text.ts";

/** Undefined when `actual` is a right answer. `input` is called only if it is needed. */
export function check(
  problem: Problem,
  input: () => Input,
  actual: Value,
  expected: Value,
  compare: MatchRule = problem.compare,
): Difference | undefined {
  const { task, hooks } = problem;
  const misthrow = problem.mayThrow.length > 0 ? checkThrows(input, actual, expected) : undefined;
  if (misthrow) return misthrow;
  if (hooks.check) return checkByHook(problem, input(), actual, expected);
  if (task.kind === "text") return compareText(String(actual), String(expected), compare);

  if (task.kind === "function") return checkResult(task, actual, expected, compare);

  // The order of calls always matters; the comparison applies within each result.
  const wanted = (expected as Value[]).map((item, index) =>
    isUnknownOutput(item) && Array.isArray(actual) ? (actual[index] ?? null) : item,
  );
  if (!Array.isArray(actual) || actual.length !== wanted.length)
    return { message: "did not answer every call", diff: [] };
  if (wanted.every((item, index) => valuesMatch(actual[index] ?? null, item, compare))) return undefined;
  const settled = actual.map((item, index) =>
    valuesMatch(item, wanted[index] ?? null, compare) ? (wanted[index] ?? null) : item,
  );
  const calls = callsOf(input());
  return describeDifference(settled, wanted, { order: "exact" }, (index) => callWords(calls, index));
}

function callWords(calls: Value[][], index: number): string {
  const [name, ...values] = calls[index] ?? [];
  return `${name}(${values.map((value) => showValue(value, 30)).join(", ")})`;
}

/** The first call that threw and should not have, or the reverse. */
function checkThrows(input: () => Input, actual: Value, expected: Value): Difference | undefined {
  if (!Array.isArray(actual) || !Array.isArray(expected)) return undefined;
  const index = expected.findIndex((item, at) => mustThrow(item) !== mustThrow(actual[at]));
  if (index < 0) return undefined;
  const what = mustThrow(expected[index]) ? "returned instead of throwing" : "threw instead of returning";
  return { message: `call ${index}, ${callWords(callsOf(input()), index)}, ${what}`, diff: [] };
}

function checkResult(task: FunctionTask, actual: Value, expected: Value, compare: MatchRule): Difference | undefined {
  const { returns, result = "" } = task;
  if (task.alsoReturns && isRecord(actual) && isRecord(expected) && result in actual) {
    const key = [RETURNED, result].find((name) => !valuesMatch(actual[name] ?? null, expected[name] ?? null, compare));
    if (key === undefined) return undefined;
    const { message, diff } = describeDifference(actual[key] ?? null, expected[key] ?? null, compare);
    return { message: `${key === RETURNED ? "the returned value" : `${key} after the call`}: ${message}`, diff };
  }
  if (valuesMatch(actual, expected, compare)) return undefined;
  const words = (value: Value): string | undefined =>
    opaqueDescription(value) ?? returns.definition.words?.(returns, value);
  if (!returns.definition.words) return describeDifference(actual, expected, compare);
  return { message: `expected ${words(expected)}, got ${words(actual)}`, diff: [] };
}

function checkByHook({ task, hooks }: Problem, input: Input, actual: Value, expected: Value): Difference | undefined {
  if (task.kind === "function" && !conforms(task.returns, actual)) {
    return { message: `expected ${describeType(task.returns)}, got ${showValue(actual, 60)}`, diff: [] };
  }
  if (task.kind === "class") {
    const fits = ([name]: Value[], index: number): boolean => {
      const returns = methodNamed(task, name)?.returns;
      if (!Array.isArray(actual) || index >= actual.length) return false;
      return !returns || conforms(returns, actual[index] ?? null) || mustThrow((expected as Value[])[index]);
    };
    const misfit = callsOf(input).findIndex((call, index) => !fits(call, index));
    if (misfit >= 0) return { message: `call ${misfit} returned a value of the wrong type`, diff: [] };
  }
  // Copies, so that a hook that sorts its arguments does not change the report.
  const outcome = hooks.check?.(plainCopy(input), plainCopy(actual), plainCopy(expected));
  return outcome === true ? undefined : { message: outcome || "the problem's checker rejects this answer", diff: [] };
}
