import { callsOf, methodNamed, type Param, passedParams, type Task } from "./problem.ts";
import { trimLevels } from "./tree.ts";
import { type Input, isRecord, opaque, opaqueDescription, type Value } from "./value.ts";
import { nestedTypes, type ValueType } from "./value-type.ts";

/** The JSON that drivers and the cache hold. docs/drivers.md describes it. */

const MAX_DEPTH = 64;
const ANY: ValueType = { name: "any" };

function wireReplacer(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  return typeof value === "number" && !Number.isFinite(value) ? opaque(String(value)) : value;
}

function isFiniteThroughout(value: Value): boolean {
  if (typeof value !== "object" || value === null) return typeof value !== "number" || Number.isFinite(value);
  return (Array.isArray(value) ? value : Object.values(value)).every(isFiniteThroughout);
}

/** JSON with big integers as decimal strings and infinities tagged. */
export function encodeValue(value: Value): string {
  // A replacer makes `stringify` several times slower, and few values need one. Infinities would come out as null.
  try {
    const text = JSON.stringify(value);
    if (!text.includes("null") || isFiniteThroughout(value)) return text;
  } catch {}
  return JSON.stringify(value, wireReplacer);
}

export function encodeInput(task: Task, input: Input): string {
  if (task.kind === "function") return encodeValue(passedParams(task).map((param) => input[param.name] ?? null));
  return encodeValue((task.kind === "class" ? input.calls : input.stdin) ?? null);
}

export function decodeInput(task: Task, payload: string): Input {
  const parsed = JSON.parse(payload);
  if (task.kind === "text") return { stdin: parsed };
  if (task.kind === "function") {
    return Object.fromEntries(
      passedParams(task).map((param, index) => [param.name, reviveArgument(param, parsed[index])]),
    );
  }
  const calls = (parsed as Value[][]).map(([name = null, ...values]) => {
    const params = methodNamed(task, name)?.params ?? [];
    return [name, ...params.map((param, index) => reviveArgument(param, values[index]))];
  });
  return { calls };
}

function reviveArgument({ type }: Param, value: unknown): Value {
  const tagged = nestedTypes(type).some(({ name }) => name === "bigint" || name === "float");
  return tagged ? revive(type, value, 0) : (value as Value);
}

/**
 * Reads an answer by the task's types. It may come from a solution, so it may be anything at all. `input` is called
 * only for class problems.
 */
export function reviveOutput(task: Task, parsed: unknown, input: () => Input): Value {
  if (task.kind !== "class") return revive(task.kind === "function" ? task.returns : ANY, parsed, 0);
  // Decoding a long list of calls is dear, and only these types are read differently for knowing the method.
  const needsTypes = task.methods.some(
    ({ returns }) => returns && nestedTypes(returns).some(({ name }) => name === "bigint" || name === "binary-tree"),
  );
  if (!needsTypes || !Array.isArray(parsed)) return revive(ANY, parsed, 0);
  const calls = callsOf(input());
  return parsed.map((item, index) => {
    const returns = methodNamed(task, calls[index]?.[0])?.returns;
    return returns ? revive(returns, item, 1) : null;
  });
}

function revive(type: ValueType, value: unknown, depth: number): Value {
  if (typeof value === "number") {
    return type.name === "bigint" && Number.isInteger(value) ? BigInt(value) : value + 0;
  }
  if (typeof value === "string")
    return type.name === "bigint" && /^-?\d{1,1000000}$/.test(value) ? BigInt(value) : value;
  if (typeof value === "boolean") return value;
  if (depth > MAX_DEPTH) return opaque("a value nested too deeply");
  if (Array.isArray(value)) {
    const itemType = type.items ?? ANY;
    // Most long results hold plain numbers only, and need no copy.
    const isPlain = (item: unknown): boolean => item === null || (typeof item === "number" && !Object.is(item, -0));
    const isReady = itemType.name !== "bigint" && value.every(isPlain);
    const items = isReady ? (value as Value[]) : value.map((item) => revive(itemType, item, depth + 1));
    return type.name === "binary-tree" ? trimLevels(items) : items;
  }
  if (!isRecord(value)) return null;
  const description = opaqueDescription(value);
  if (description === "Infinity" || description === "-Infinity") return Number(description);
  if (description !== undefined) return opaque(description);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, revive(ANY, item, depth + 1)]));
}
