import {
  boundsOf,
  type Expression,
  type Range,
  type Scope,
  type Test,
  type Violation,
} from "../../model/constraint.ts";
import type { Place } from "../../model/diagnostic.ts";
import { oncePer } from "../../model/once-per.ts";
import { showValue } from "../../model/show-value.ts";
import { compareValues, plainCopy, type Value, valueKey } from "../../model/value.ts";
import type { ValueType } from "../../model/value-type.ts";
import { lengthOf } from "./inspect.ts";

export function broken(constraint: string, value: Value | undefined, place?: Place): Violation {
  return { path: "", constraint, detail: value === undefined ? "" : `= ${showValue(value, 50)}`, place };
}

export function requirement(constraint: string, holds: (value: Value) => boolean): Test {
  return (value) => (holds(value) ? undefined : broken(constraint, value));
}

export function boundsTest(key: string, range: Range, scope: Scope, measure?: (value: Value) => number): Test {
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

export function conditionTest(key: string, condition: Expression, scope: Scope): Test {
  return (value) =>
    condition.evaluate(scope, value) ? undefined : broken(`\`${key}: ${condition.source}\``, value, condition.place);
}

/** For a list of items. With `hasGaps`, null stands for no item. */
export function itemsTest(items: ValueType, scope: Scope, hasGaps = false): Test {
  const test = valueTest(items, scope);
  return (value) => {
    const list = value as Value[];
    for (let index = 0; index < list.length; index++) {
      const item = list[index] as Value;
      const violation = hasGaps && item === null ? undefined : test(item);
      if (violation) return { ...violation, path: `[${index}]${violation.path}` };
    }
    return undefined;
  };
}

const setOf = oncePer((alphabet: string[]) => new Set(alphabet));

function alphabetTest(alphabet: string[]): Test {
  const allowed = setOf(alphabet);
  return requirement("`alphabet`", (value) => {
    for (const character of value as string) if (!allowed.has(character)) return false;
    return true;
  });
}

function oneOfTest(options: Value[]): Test {
  const plain = plainCopy(options);
  return requirement("`oneOf`", (value) =>
    plain.some((option) => option === value || (typeof value === "object" && valueKey(option) === valueKey(value))),
  );
}

function equalsTest(equals: Expression, scope: Scope): Test {
  const wanted = equals.evaluate(scope) as Value;
  return (value) =>
    valueKey(value) === valueKey(wanted)
      ? undefined
      : broken(`\`equals: ${equals.source}\` (here ${showValue(wanted, 40)})`, value, equals.place);
}

const isSorted = (members: Value[]): boolean =>
  members.every((item, index) => index === 0 || compareValues(members[index - 1] ?? null, item) <= 0);

const isDistinct = (members: Value[]): boolean =>
  new Set(members.map((item) => (typeof item === "object" ? valueKey(item) : item))).size === members.length;

/** Checks the constraints on a value of the right type. Bounds are worked out once, here, and not for each value. */
export function valueTest(type: ValueType, scope: Scope): Test {
  const { definition, range, length, totalLength, items, alphabet, pattern, oneOf, equals, where } = type;
  const membersOf = (value: Value): Value[] => definition.collection?.members(value) ?? [];
  const totalOf = (value: Value): number =>
    membersOf(value).reduce<number>((sum, item) => sum + lengthOf(items as ValueType, item), 0);
  const tests = [
    range && boundsTest("range", range, scope),
    length && boundsTest("length", length, scope, (value) => lengthOf(type, value)),
    definition.test?.(type, scope),
    totalLength && boundsTest("totalLength", totalLength, scope, totalOf),
    alphabet && alphabetTest(alphabet),
    pattern && requirement(`\`pattern: ${pattern.source}\``, (value) => pattern.regex.test(value as string)),
    oneOf && oneOfTest(oneOf),
    type.sorted && requirement("`sorted`", (value) => isSorted(membersOf(value))),
    type.distinct && requirement("`distinct`", (value) => isDistinct(membersOf(value))),
    equals && equalsTest(equals, scope),
    where && conditionTest("where", where, scope),
  ].filter((test) => typeof test === "function");
  return (value) => {
    if (value === null && !definition.isUnstructured)
      return type.nullable ? undefined : broken(`\`type: ${type.name}\``, value);
    for (let index = 0; index < tests.length; index++) {
      const violation = (tests[index] as Test)(value);
      if (violation) return violation;
    }
    return undefined;
  };
}
