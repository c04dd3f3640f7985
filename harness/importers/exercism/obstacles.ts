import { isRecord } from "../../model/value.ts";
import { Literal } from "../../spec/data-file.ts";
import type { Test } from "./canonical-data.ts";
import { expectsError } from "./canonical-data.ts";
import { leavesOf } from "./infer-type.ts";

/** Their `expected` describes a behaviour, and is no value that a call returns. */
const UNJUDGEABLE_SCENARIOS = ["random", "concurrent", "immutable", "local-scope"];
const FUNCTION_TEXT = /^\s*(fn\s*)?\([\w, ]*\)\s*(=>|->)/;

export function unjudgeableScenario({ scenarios = [] }: Test): string | undefined {
  return scenarios.find((scenario) => UNJUDGEABLE_SCENARIOS.includes(scenario));
}

function isScript(name: string, value: unknown): boolean {
  const isStep = (step: unknown): boolean =>
    isRecord(step) && (name === "operations" || "operation" in step || "should_succeed" in step);
  return Array.isArray(value) && value.some(isStep);
}

/** Whether one input has two expected values, which no function of that input can satisfy. */
function contradict(tests: Test[]): boolean {
  const spell = (value: unknown): string =>
    JSON.stringify(value, (_key, item) => (item instanceof Literal ? item.source : item));
  const expectations = new Map<string, string>();
  return tests.some((test) => {
    const [input, expected] = [spell(test.input), expectsError(test) ? "" : spell(test.expected)];
    const earlier = expectations.get(input) ?? expected;
    expectations.set(input, expected);
    return earlier !== expected;
  });
}

/** Why these tests of one property are not calls of one function, if they are not. */
export function obstacleTo(tests: Test[]): string | undefined {
  const inputs = tests.map(({ input }) => input);
  if (inputs.some((input) => Object.entries(input).some(([name, value]) => isScript(name, value))))
    return "it is stateful: each test is a script of operations on an object";
  if (leavesOf(inputs).some((leaf) => typeof leaf === "string" && FUNCTION_TEXT.test(leaf)))
    return "its tests pass functions, written as pseudocode";
  if (contradict(tests)) return "it is stateful or random: one input has different expected values";
  if (
    tests.every(
      ({ expected }) => isRecord(expected) && !(expected instanceof Literal) && Object.keys(expected).length === 0,
    )
  )
    return "its tests expect no value to compare";
  return undefined;
}
