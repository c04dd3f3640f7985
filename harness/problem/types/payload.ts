import { decode, encode, revive } from "../model/codec.ts";
import type { Numbering } from "../model/node-table.ts";
import type { Param, Task } from "../model/task.ts";
import { callsOf, methodNamed, passedParams } from "../model/task.ts";
import type { Input, Value } from "../model/value.ts";
import type { ValueType } from "../model/value-type.ts";
import { fromWire, isPlainOnWire, toWire } from "./shared/wire.ts";

/** A whole case as drivers are sent it, and their answer. docs/drivers.md describes both. */

type Convert = (type: ValueType, value: Value, numbering: Numbering) => Value;

function convertArguments(params: Param[], values: Value[], convert: Convert, numbering = { count: 0 }): Value[] {
  return params.map(({ type }, index) => convert(type, values[index] ?? null, numbering));
}

function convertCalls(task: Task & { kind: "class" }, calls: Value[][], convert: Convert): Value[][] {
  if ([task.create, ...task.methods].every(({ params }) => params.every(({ type }) => isPlainOnWire(type))))
    return calls;
  const numbering = { count: 0 };
  return calls.map(([name = null, ...values]) => [
    name,
    ...convertArguments(methodNamed(task, name)?.params ?? [], values, convert, numbering),
  ]);
}

export function encodeInput(task: Task, input: Input): string {
  if (task.kind === "text") return encode(input.stdin ?? null);
  if (task.kind === "class") return encode(convertCalls(task, callsOf(input), toWire));
  const params = passedParams(task);
  const values = params.map(({ name }) => input[name] ?? null);
  return encode(convertArguments(params, values, toWire));
}

export function decodeInput(task: Task, payload: string): Input {
  if (task.kind === "text") return { stdin: decode(payload) };
  if (task.kind === "class") return { calls: convertCalls(task, decode(payload), fromWire) };
  const params = passedParams(task);
  const values = convertArguments(params, decode(payload), fromWire);
  return Object.fromEntries(params.map(({ name }, index) => [name, values[index] ?? null]));
}

/** Each table of an answer numbers its own nodes, so there is no numbering to share. */
function readAnswer(type: ValueType, wired: Value): Value {
  return fromWire(type, wired, undefined);
}

/**
 * Reads a driver's answer by the task's types. It may come from a solution, so it may be anything at all. `input` is
 * called only for class problems.
 */
export function decodeAnswer(task: Task, parsed: unknown, input: () => Input): Value {
  const answer = revive(parsed);
  if (task.kind !== "class") return task.kind === "function" ? readAnswer(task.returns, answer) : answer;
  // Decoding a long list of calls is dear, and most results read the same whatever the method.
  if (!Array.isArray(answer) || task.methods.every(({ returns }) => !returns || isPlainOnWire(returns))) return answer;
  const calls = callsOf(input());
  return answer.map((item, index) => {
    const returns = methodNamed(task, calls[index]?.[0])?.returns;
    return returns ? readAnswer(returns, item) : null;
  });
}
