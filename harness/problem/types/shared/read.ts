import { Literal } from "../../model/literal.ts";
import { showValue } from "../../model/show-value.ts";
import type { Value } from "../../model/value.ts";
import type { ValueType } from "../../model/value-type.ts";
import { describeType } from "./inspect.ts";

/** A written value that is not of its declared type. `path` leads to it from the value that was being read. */
export class Misread extends Error {
  readonly path: PropertyKey[] = [];
  readonly help: string;

  constructor(message: string, help: string) {
    super(message);
    this.help = help;
  }
}

/** Runs `read`, and files a `Misread` from it under `step`. */
export function within<T>(step: PropertyKey, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Misread) error.path.unshift(step);
    throw error;
  }
}

function showRaw(raw: unknown): string {
  if (raw instanceof Literal) return raw.source;
  if (typeof raw === "object" && raw) return Array.isArray(raw) ? "a list" : "a mapping";
  return raw === undefined ? "nothing" : showValue(raw as Value, 40);
}

export function mismatch(type: ValueType, raw: unknown, help = `write a value of type ${describeType(type)}`): Misread {
  return new Misread(`expected ${describeType(type)}, found ${showRaw(raw)}`, help);
}

/** Reads parsed YAML or JSON, or a hook's value, by the declared type. Constraints are not checked here. */
export function readValue(type: ValueType, raw: unknown): Value {
  return raw === null && type.nullable ? null : type.definition.read(type, raw);
}

/** The items of a written list. With `hasGaps`, null stands for no item. */
export function readItems(type: ValueType & { items: ValueType }, raw: unknown, hasGaps = false): Value[] {
  if (!Array.isArray(raw)) throw mismatch(type, raw);
  // A list is copied only if an item changes, which saves most of the time on large cases.
  let items = raw as Value[];
  let index = 0;
  try {
    for (; index < raw.length; index++) {
      const item = raw[index];
      const value = hasGaps && item === null ? null : readValue(type.items, item);
      if (Object.is(value, item)) continue;
      if (items === raw) items = [...items];
      items[index] = value;
    }
  } catch (error) {
    if (error instanceof Misread) error.path.unshift(index);
    throw error;
  }
  return items;
}
