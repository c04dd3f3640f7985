import { isRecord } from "../../../problem/model/value.ts";
import { expectsError, leavesOf, type Test } from "./canonical-data.ts";

/** Their `expected` describes a behaviour, and is no value that a call returns. */
const UNJUDGEABLE_SCENARIOS = ["random", "concurrent", "immutable", "local-scope"];
const MATCHER_KEYS = ["match", "greaterThan", "lessThan", "random"];
/** Such as `score >= 3 && score <= 18`. */
const CONDITION = /^([A-Za-z][\w.]*) (==|!=|>=|<=|<|>) [\w.]+(?:\([\w., ]*\))?( (&&|\|\|) .+)?$/;
/** Such as `cipher.key`, or `cipher.key.slice(0, 3)`. */
const MEMBER = /^([a-z]\w*)(\.[a-z]\w*)+(\(.*\))?$/;
/** Such as `pi/4` or `ln(2)`. */
const FORMULA = /^(?=.*[a-z])(pi|e|ln|sqrt|[\d.()*/+ -])+$/;

/** Such as `(x) => x + 1`, or `fn(x) -> x > 0`. */
const FUNCTION_TEXT = /^\s*(fn\s*)?\([\w, ]*\)\s*(=>|->)/;

function textsOf(value: unknown): string[] {
  return leavesOf(value).filter((leaf) => typeof leaf === "string");
}

function valuesOf(test: Test): unknown[] {
  return expectsError(test) ? [test.input] : [test.input, test.expected];
}

export function describesItsResult({ input, expected }: Pick<Test, "input" | "expected">): boolean {
  if (isRecord(expected)) {
    const keys = Object.entries(expected);
    // `{ match: true }` is more likely a result than a pattern.
    const isMatcher = ([key, value]: [string, unknown]): boolean =>
      MATCHER_KEYS.includes(key) && (key !== "match" || /^\^.*\$$/.test(String(value)));
    return keys.length > 0 && keys.every(isMatcher);
  }
  const subject = typeof expected === "string" ? CONDITION.exec(expected)?.[1] : undefined;
  // An exercise about expressions takes its names from the input.
  return subject !== undefined && !textsOf(input).some((text) => text.includes(subject));
}

/**
 * Tells why a test cannot be taken at its word, if it cannot. The format lets a test hold notes to whoever ports it, in
 * place of values; no solution could match those. `tests` are all those of one property.
 */
export function pseudocodeFinder(exercise: string, tests: Test[]): (test: Test) => string | undefined {
  const leaves = leavesOf(tests.map(valuesOf));
  // Text that is always a formula, where other tests have no text at all, stands for a number.
  const formulasAreNumbers =
    tests.some((test) => textsOf(valuesOf(test)).length === 0) &&
    leaves.some((leaf) => typeof leaf === "number") &&
    textsOf(leaves).every((text) => FORMULA.test(text));
  const refersToObject = (text: string): boolean => exercise.split("-").includes(MEMBER.exec(text)?.[1] ?? " ");
  return (test) => {
    const scenario = test.scenarios?.find((name) => UNJUDGEABLE_SCENARIOS.includes(name));
    if (scenario) return `marked ${scenario}`;
    if (textsOf(test.input).some((text) => FUNCTION_TEXT.test(text))) return "written to pass functions, as pseudocode";
    const texts = textsOf(valuesOf(test));
    if (describesItsResult(test) || texts.some(refersToObject)) return "written as pseudocode";
    return formulasAreNumbers && texts.length > 0 ? "written with formulas for numbers" : undefined;
  };
}
