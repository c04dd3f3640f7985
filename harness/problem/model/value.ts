/** Linked lists are arrays, and binary trees are arrays in level order with nulls. */
export type Value = null | boolean | number | bigint | string | Value[] | { [key: string]: Value };

/** A case's arguments by parameter name. A class problem has the one key `calls`, a text problem `stdin`. */
export type Input = Record<string, Value>;

/** The one key of an object that stands for what no JSON value is. */
export const TAG = "$kata";

/** Stands for something a solution returned that no spec type holds, such as `undefined` or a cyclic list. */
export function opaque(description: string): Value {
  return { [TAG]: description };
}

export function opaqueDescription(value: unknown): string | undefined {
  const description = isRecord(value) ? value[TAG] : undefined;
  return typeof description === "string" ? description : undefined;
}

/** A float such as `3.0` in an input whose type does not say that it is one. JavaScript alone cannot tell it from 3. */
export function wholeFloat(amount: number): Value {
  return opaque(`${Object.is(amount, -0) ? "-0" : amount}.0`);
}

export function wholeFloatOf(value: unknown): number | undefined {
  const spelled = opaqueDescription(value);
  return spelled !== undefined && /^-?(0|[1-9]\d*)\.0$/.test(spelled) ? Number(spelled) + 0 : undefined;
}

export function isRecord(value: unknown): value is Record<string, Value> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isNumeric(value: unknown): value is number | bigint {
  return typeof value === "number" || typeof value === "bigint";
}

/** What lies at the end of these keys and indexes. What an object inherits, such as `constructor`, does not count. */
export function valueAt<T = Value>(data: unknown, path: readonly PropertyKey[]): T | undefined {
  let value = data;
  for (const step of path) value = value && Object.hasOwn(value, step) ? (value as never)[step] : undefined;
  return value as T | undefined;
}

/** Equal values, and only they, have equal keys. */
export function valueKey(value: Value): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(valueKey).join(",")}]`;
  if (!isRecord(value)) return String(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${valueKey(value[key] ?? null)}`).join(",")}}`;
}

/** The order that `sorted` means: numbers by value, text by code unit, lists item by item, null first. */
export function compareValues(a: Value, b: Value): number {
  if (Array.isArray(a) && Array.isArray(b)) {
    for (let index = 0; index < a.length && index < b.length; index++) {
      const order = compareValues(a[index] ?? null, b[index] ?? null);
      if (order !== 0) return order;
    }
    return a.length - b.length;
  }
  if (a === null || b === null) return Number(a !== null) - Number(b !== null);
  return a < b ? -1 : a > b ? 1 : 0;
}

function copy(value: Value, keepsFloats: boolean): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => copy(item, keepsFloats));
  const amount = keepsFloats ? undefined : wholeFloatOf(value);
  return amount ?? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item, keepsFloats)]));
}

/** A copy that shares no list with the original. */
export function copyValue<T extends Value>(value: T): T {
  return copy(value, true) as T;
}

/** A copy as JavaScript code expects it, with whole floats as numbers: for hooks, expressions and comparing. */
export function plainCopy<T extends Value>(value: T): T {
  return copy(value, false) as T;
}

/** Elements, characters and nodes. An empty collection inside another counts as one. */
export function countElements(value: Value | undefined): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null || TAG in value) return 0;
  let count = 0;
  for (const item of Array.isArray(value) ? value : Object.values(value))
    count += typeof item === "number" ? 1 : Math.max(1, countElements(item));
  return count;
}

/** Strings are measured and cut in code points, so that no generated or shrunk string holds half a character. */
export function characterCount(text: string): number {
  return /[\ud800-\udfff]/.test(text) ? [...text].length : text.length;
}
