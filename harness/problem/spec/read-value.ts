import { showValue } from "../model/show-value.ts";
import { MAX_NESTING } from "../model/size-limits.ts";
import { isWellFormed, trimLevels } from "../model/tree.ts";
import { characterCount, type Value } from "../model/value.ts";
import { describeType, INTEGER_LIMITS, type ValueType } from "../model/value-type.ts";
import { Literal } from "./data-file.ts";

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

function mismatch(type: ValueType, raw: unknown, help = `write a value of type ${describeType(type)}`): Misread {
  const shown =
    raw instanceof Literal
      ? raw.source
      : Array.isArray(raw)
        ? "a list"
        : typeof raw === "object" && raw
          ? "a mapping"
          : raw === undefined
            ? "nothing"
            : showValue(raw as Value, 40);
  return new Misread(`expected ${describeType(type)}, found ${shown}`, help);
}

function readInteger(type: ValueType, raw: unknown): number | bigint {
  const spelled = raw instanceof Literal ? raw.source : raw;
  if (typeof spelled === "string" && raw instanceof Literal && /^[-+]?0\d/.test(spelled)) {
    throw mismatch(type, raw, "write numbers without commas or leading zeros");
  }
  const value = raw instanceof Literal ? raw.value : raw;
  if (type.name === "bigint") {
    if (typeof spelled === "string" && /^[-+]?\d+$/.test(spelled)) return BigInt(spelled);
    if (Number.isSafeInteger(value)) return BigInt(value as number);
    throw mismatch(type, raw, "write out all of its digits");
  }
  if (!Number.isInteger(value)) throw mismatch(type, raw);
  const [low, high] = INTEGER_LIMITS[type.name as "int" | "long"];
  if ((value as number) >= low && (value as number) <= high) return (value as number) + 0;
  throw new Misread(
    `${spelled} does not fit the type ${type.name}`,
    `declare it as ${Number.isSafeInteger(value) ? "long" : "bigint"}`,
  );
}

function readAny(raw: unknown, depth: number): Value {
  if (depth > MAX_NESTING) throw new Misread(`values nest more than ${MAX_NESTING} deep`, "flatten them");
  if (raw instanceof Literal && /^[-+]?\d+$/.test(raw.source) && !Number.isSafeInteger(raw.value)) {
    throw new Misread(`${raw.source} would be rounded`, "declare it as bigint, or put it in quotes");
  }
  if (raw instanceof Literal) return raw.value;
  if (Array.isArray(raw)) return raw.map((item, index) => within(index, () => readAny(item, depth + 1)));
  if (typeof raw !== "object" || raw === null) return (raw ?? null) as Value;
  return Object.fromEntries(
    Object.entries(raw).map(([key, item]) => [key, within(key, () => readAny(item, depth + 1))]),
  );
}

function readItems(type: ValueType, raw: unknown[]): Value[] {
  const itemType = type.items as ValueType;
  const isTree = type.name === "binary-tree";
  // A list is copied only if an item changes, which saves most of the time on large cases.
  let items = raw as Value[];
  let index = 0;
  try {
    for (; index < raw.length; index++) {
      const item = raw[index];
      const value = isTree && item === null ? null : readValue(itemType, item);
      if (Object.is(value, item)) continue;
      if (items === raw) items = [...items];
      items[index] = value;
    }
  } catch (error) {
    if (error instanceof Misread) error.path.unshift(index);
    throw error;
  }
  if (isTree && !isWellFormed(items))
    throw new Misread(
      "a node of this tree has no parent",
      "in level order, only nodes that exist have their two children listed",
    );
  return isTree ? trimLevels(items) : items;
}

/** Reads parsed YAML or JSON, or a hook's value, by the declared type. Refinements are not checked here. */
export function readValue(type: ValueType, raw: unknown): Value {
  if (type.name === "int" && typeof raw === "number" && (raw | 0) === raw) return raw | 0;
  if (type.name === "any") return readAny(raw, 0);
  if (raw === null) {
    if (type.nullable) return null;
    if (type.name === "linked-list" || type.name === "binary-tree") return [];
    throw mismatch(type, raw, type.name === "string" ? 'put text in quotes; the empty string is ""' : undefined);
  }
  const value = raw instanceof Literal ? raw.value : raw;
  switch (type.name) {
    case "int":
    case "long":
    case "bigint":
      return typeof raw === "bigint" && type.name === "bigint" ? raw : readInteger(type, raw);
    case "float":
      if (typeof value === "number" && !Number.isNaN(value)) return value + 0;
      if (value === "Infinity" || value === "-Infinity") return Number(value);
      break;
    case "bool":
      if (typeof value === "boolean") return value;
      throw mismatch(type, raw, "write true or false");
    case "char":
    case "string": {
      if (typeof value === "object" || value === undefined) throw mismatch(type, raw, "put text in quotes");
      const text = raw instanceof Literal ? raw.source : String(raw);
      if (type.name === "string" || characterCount(text) === 1) return text;
      break;
    }
    default:
      if (Array.isArray(raw)) return readItems(type, raw);
  }
  throw mismatch(type, raw);
}
