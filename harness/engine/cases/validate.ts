import type { Place } from "../../problem/model/diagnostic.ts";
import { callsOf, type ParamList, type Problem } from "../../problem/model/problem.ts";
import { showValue } from "../../problem/model/show-value.ts";
import { inOrder, treeFromLevels } from "../../problem/model/tree.ts";
import { compareValues, type Input, type Value, valueKey } from "../../problem/model/value.ts";
import {
  boundsOf,
  type Expression,
  INTEGER_LIMITS,
  isSelfContained,
  lengthOf,
  type Range,
  type Scope,
  type ValueType,
} from "../../problem/model/value-type.ts";
import { blaming } from "../../problem/spec/guard.ts";
import { callScopes, scopeOf } from "./scope.ts";

export interface Violation {
  /** Where in the input, such as `grid[2][0]`. */
  path: string;
  /** The rule that is broken, as the spec has it. */
  constraint: string;
  detail: string;
  place?: Place | undefined;
}

type Test = (value: Value) => Violation | undefined;

export function describeViolation({ path, constraint, detail }: Violation): string {
  return `${path} ${detail} breaks ${constraint}`.trim().replace(/ {2}/g, " ");
}

function broken(constraint: string, value: Value | undefined, place?: Place): Violation {
  return { path: "", constraint, detail: value === undefined ? "" : `= ${showValue(value, 50)}`, place };
}

function boundsTest(key: string, range: Range, scope: Scope, measure?: (value: Value) => number): Test {
  const [low, high] = boundsOf(range, scope);
  return (value) => {
    const amount = measure ? measure(value) : (value as number);
    if (amount >= low && amount <= high) return undefined;
    const here =
      range.low.names.length + range.high.names.length === 0 ? "" : ` (here ${low === high ? low : `${low}..${high}`})`;
    const violation = broken(`\`${key}: ${range.source}\`${here}`, amount, range.low.place);
    return measure ? { ...violation, detail: `with ${key} ${amount}` } : violation;
  };
}

function conditionTest(key: string, condition: Expression, scope: Scope): Test {
  return (value) =>
    condition.evaluate(scope, value) ? undefined : broken(`\`${key}: ${condition.source}\``, value, condition.place);
}

/** What `sorted` and `distinct` look at. */
export function membersOf(type: ValueType, value: Value): Value[] {
  if (typeof value === "string") return [...value];
  return type.name === "binary-tree"
    ? inOrder(treeFromLevels(value as Value[])).map((node) => node.value)
    : (value as Value[]);
}

function itemsTest(type: ValueType, items: ValueType, scope: Scope): Test {
  const test = valueTest(items, scope);
  const isTree = type.name === "binary-tree";
  return (value) => {
    const list = value as Value[];
    for (let index = 0; index < list.length; index++) {
      const item = list[index] as Value;
      const violation = isTree && item === null ? undefined : test(item);
      if (violation) return { ...violation, path: `[${index}]${violation.path}` };
    }
    return undefined;
  };
}

/** Bounds are worked out once, here, and not for each of a list's items. */
export function valueTest(type: ValueType, scope: Scope): Test {
  const tests: Test[] = [];
  const require = (constraint: string, holds: (value: Value) => boolean): void => {
    tests.push((value) => (holds(value) ? undefined : broken(constraint, value)));
  };
  const { range, length, totalLength, items, alphabet, pattern, oneOf, equals, where } = type;
  if (range) tests.push(boundsTest("range", range, scope));
  if (type.name === "int" || type.name === "long") {
    const [least, most] = INTEGER_LIMITS[type.name];
    const [low, high] = range ? boundsOf(range, scope) : [Number.NEGATIVE_INFINITY, 0];
    if (low < least || high > most)
      require(`\`type: ${type.name}\``, (value) => (value as number) >= least && (value as number) <= most);
  }
  if (length) tests.push(boundsTest("length", length, scope, (value) => lengthOf(type, value)));
  if (items) tests.push(itemsTest(type, items, scope));
  if (totalLength && items) {
    tests.push(
      boundsTest("totalLength", totalLength, scope, (value) =>
        (value as Value[]).reduce<number>((sum, item) => sum + lengthOf(items, item), 0),
      ),
    );
  }
  if (alphabet) {
    const allowed = (alphabetSets.get(alphabet) ??
      alphabetSets.set(alphabet, new Set(alphabet)).get(alphabet)) as Set<string>;
    require("`alphabet`", (value) => {
      for (const character of value as string) if (!allowed.has(character)) return false;
      return true;
    });
  }
  if (pattern) require(`\`pattern: ${pattern.source}\``, (value) => pattern.regex.test(value as string));
  if (oneOf)
    require("`oneOf`", (value) =>
      oneOf.some((option) => option === value || (typeof value === "object" && valueKey(option) === valueKey(value))));
  if (type.sorted)
    require("`sorted`", (value) =>
      membersOf(type, value).every(
        (item, index, all) => index === 0 || compareValues(all[index - 1] ?? null, item) <= 0,
      ));
  if (type.distinct) {
    require("`distinct`", (value) => {
      const members = membersOf(type, value);
      return new Set(members.map((item) => (typeof item === "object" ? valueKey(item) : item))).size === members.length;
    });
  }
  if (equals) {
    const wanted = equals.evaluate(scope) as Value;
    tests.push((value) =>
      valueKey(value) === valueKey(wanted)
        ? undefined
        : broken(`\`equals: ${equals.source}\` (here ${showValue(wanted, 40)})`, value, equals.place),
    );
  }
  if (where) tests.push(conditionTest("where", where, scope));
  return (value) => {
    if (value === null && type.name !== "any")
      return type.nullable ? undefined : broken(`\`type: ${type.name}\``, value);
    for (let index = 0; index < tests.length; index++) {
      const violation = (tests[index] as Test)(value);
      if (violation) return violation;
    }
    return undefined;
  };
}

const alphabetSets = new WeakMap<string[], Set<string>>();

/** Null where the test depends on the scope. A class problem tests the same few types once for each of its calls. */
const reusableTests = new WeakMap<ValueType, Test | null>();

function paramTest(type: ValueType, scope: Scope): Test {
  if (!reusableTests.has(type)) reusableTests.set(type, isSelfContained(type) ? valueTest(type, {}) : null);
  return reusableTests.get(type) ?? valueTest(type, scope);
}

function validateParams({ ordered }: ParamList, scope: Scope): Violation | undefined {
  for (const { name, type } of ordered) {
    const violation = paramTest(type, scope)(scope[name] ?? null);
    if (violation) return { ...violation, path: name + violation.path };
  }
  return undefined;
}

function validateTask({ task }: Problem, input: Input, scope: Scope): Violation | undefined {
  if (task.kind !== "class") return task.kind === "function" ? validateParams(task, scope) : undefined;
  const count = boundsTest("calls", task.calls, scope)(callsOf(input).length - 1);
  if (count) return { ...count, path: "the number of calls" };
  for (const { method, scope: inner, index } of callScopes(task, input)) {
    const violation =
      validateParams(method, inner) ?? (method.when && conditionTest("when", method.when, inner)(method.name));
    if (violation) return { ...violation, path: `calls[${index}] ${violation.path}` };
  }
  return undefined;
}

/** The first constraint that an input of the right types breaks. */
export function validate(problem: Problem, input: Input): Violation | undefined {
  const violation = blaming(
    { message: "a `where` or `pattern` of the spec", place: { file: problem.specFile } },
    () => {
      const scope = scopeOf(problem.task, input);
      const inner = validateTask(problem, input, scope);
      const failed = inner ? undefined : problem.where.find((condition) => !condition.evaluate(scope));
      return (
        inner ?? (failed && { ...broken(`\`where: ${failed.source}\``, undefined, failed.place), path: "the input" })
      );
    },
  );
  const opinion = violation ? true : (problem.hooks.valid?.(input) ?? true);
  return opinion === true
    ? violation
    : { path: "the input", detail: "", constraint: `the \`valid\` hook${opinion ? `: ${opinion}` : ""}` };
}
