import { isRecord, type Value, valueKey } from "../../../problem/model/value.ts";
import { exact, expectsError, expectsNothing, isBigInteger, leavesOf, type Test } from "./canonical-data.ts";
import { holdsAny, inferType } from "./infer-type.ts";

function isScript(name: string, value: unknown): boolean {
  const isStep = (step: unknown): boolean =>
    isRecord(step) && (name === "operations" || "operation" in step || "should_succeed" in step);
  return Array.isArray(value) && value.some(isStep);
}

/** Whether one input has two expected values, which no function of that input can satisfy. */
function contradict(tests: Test[]): boolean {
  const spell = (value: unknown): string => valueKey(exact(value) as Value);
  const expectations = new Map<string, string>();
  return tests.some((test) => {
    const [input, expected] = [spell(test.input), expectsError(test) ? "" : spell(test.expected)];
    const earlier = expectations.get(input) ?? expected;
    expectations.set(input, expected);
    return earlier !== expected;
  });
}

/** The type `any` has no big integers. */
function losesDigits(tests: Test[]): boolean {
  const keys = new Set(tests.flatMap(({ input }) => Object.keys(input)));
  const columns = [
    tests.filter((test) => !expectsError(test)).map(({ expected }) => expected),
    ...[...keys].map((key) => tests.map(({ input }) => input[key] ?? null)),
  ];
  return columns.some((values) => holdsAny(inferType(values)) && leavesOf(values).some(isBigInteger));
}

/** Why these tests of one property are not calls of one function, if they are not. */
export function whyUnsupported(tests: Test[]): string | undefined {
  const inputs = tests.map(({ input }) => input);
  if (inputs.some((input) => Object.entries(input).some(([name, value]) => isScript(name, value))))
    return "it is stateful, and its scripts are not plain calls on one object";
  if (contradict(tests)) return "it is stateful or random: one input has different expected values";
  if (tests.every(expectsNothing)) return "its tests expect no value to compare";
  if (losesDigits(tests))
    return "an integer beyond 2^53 stands in an object or among other types, and would be rounded";
  return undefined;
}
