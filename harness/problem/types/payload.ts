import { decode, encode } from "../model/codec.ts";
import type { Numbering } from "../model/node-table.ts";
import { oncePer } from "../model/once-per.ts";
import type { ClassTask, FunctionTask, Param, Task } from "../model/task.ts";
import { callsOf, caseParams, methodNamed, passedParams } from "../model/task.ts";
import type { Input, Value } from "../model/value.ts";
import type { ValueType } from "../model/value-type.ts";
import { refersToParams } from "./shared/inspect.ts";
import { fromWire, isPlainOnWire, toWire } from "./shared/wire.ts";

/** A whole case as drivers are sent it. docs/drivers.md describes it. */

type Convert = (type: ValueType, value: Value, numbering: Numbering) => Value;

/** JSON never holds a raw tab. What follows it in a payload is the judge's alone. */
const PRIVATE = "\t";

/** Whether the arguments alone do not tell the case, so that its payload holds the input as well. */
const hasPrivatePart = oncePer(
  (task: Task) => task.kind === "function" && task.params.some(({ hidden, type }) => hidden || refersToParams(type)),
);

/** The part of a payload that the solution's process may see. */
export function driverPart(task: Task, payload: string): string {
  return hasPrivatePart(task) ? payload.slice(0, payload.indexOf(PRIVATE)) : payload;
}

function convertArguments(
  params: Param[],
  values: Value[],
  convert: Convert,
  numbering: Numbering = { count: 0 },
): Value[] {
  return params.map(({ name, type }, index) => {
    if (numbering.firsts) numbering.firsts[name] = numbering.count;
    return convert(type, values[index] ?? null, numbering);
  });
}

function convertCalls(task: ClassTask, calls: Value[][], convert: Convert): Value[][] {
  if ([task.create, ...task.methods].every(({ params }) => params.every(({ type }) => isPlainOnWire(type))))
    return calls;
  const numbering = { count: 0 };
  return calls.map(([name = null, ...values]) => [
    name,
    ...convertArguments(methodNamed(task, name)?.params ?? [], values, convert, numbering),
  ]);
}

/** A function's arguments on the wire, and how their nodes were numbered. */
export function wireArguments(task: FunctionTask, input: Input): { wired: Value[]; numbering: Numbering } {
  const params = passedParams(task);
  const numbering = { count: 0, input, firsts: {} };
  const values = params.map(({ name }) => input[name] ?? null);
  return { wired: convertArguments(params, values, toWire, numbering), numbering };
}

export function encodeInput(task: Task, input: Input): string {
  if (task.kind === "text") return encode(input.stdin ?? null);
  if (task.kind === "class") return encode(convertCalls(task, callsOf(input), toWire));
  const sent = encode(wireArguments(task, input).wired);
  return hasPrivatePart(task) ? sent + PRIVATE + encode(caseParams(task).map(({ name }) => input[name] ?? null)) : sent;
}

export function decodeInput(task: Task, payload: string): Input {
  if (task.kind === "text") return { stdin: decode(payload) };
  if (task.kind === "class") return { calls: convertCalls(task, decode(payload), fromWire) };
  const params = caseParams(task);
  const values = hasPrivatePart(task)
    ? decode<Value[]>(payload.slice(payload.indexOf(PRIVATE) + 1))
    : convertArguments(params, decode(payload), fromWire);
  return Object.fromEntries(params.map(({ name }, index) => [name, values[index] ?? null]));
}
