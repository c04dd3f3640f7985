import type { Expression, Range } from "./constraint.ts";
import type { Input, Value } from "./value.ts";
import type { ValueType } from "./value-type.ts";

export interface Param {
  name: string;
  type: ValueType;
  /** False for a dimension, which is inferred from lengths and absent from cases and calls. */
  pass: boolean;
}

/** The params of a function, a method or a constructor. */
export interface ParamList {
  /** As declared, which is the order of the call. */
  params: Param[];
  /** Each after those that its bounds read. */
  ordered: Param[];
}

export interface FunctionTask extends ParamList {
  kind: "function";
  name: string;
  /** The type of the judged value: what is returned or, with `result`, that param. */
  returns: ValueType;
  /** The param that is changed in place. */
  result?: string | undefined;
  /** Param names by line, for programs and `.in` files. */
  stdin?: string[][] | undefined;
}

export interface Method extends ParamList {
  name: string;
  returns?: ValueType | undefined;
  when?: Expression | undefined;
}

export interface ClassTask {
  kind: "class";
  name: string;
  /** The constructor, under the class's name. */
  create: Method;
  methods: Method[];
  /** Counts method calls; the constructor's is extra. */
  calls: Range;
}

export interface TextTask {
  kind: "text";
}

export type Task = FunctionTask | ClassTask | TextTask;

export function passedParams(list: ParamList): Param[] {
  return list.params.filter((param) => param.pass);
}

export function methodNamed(task: ClassTask, name: Value | undefined): Method | undefined {
  return name === task.name ? task.create : task.methods.find((method) => method.name === name);
}

/** A class problem's input: `[name, ...arguments]` for the constructor and then each method call. */
export function callsOf(input: Input): Value[][] {
  return input.calls as Value[][];
}

/** Every param of the task, a class's methods included. */
export function allParams(task: Task): Param[] {
  if (task.kind === "text") return [];
  return task.kind === "function" ? task.params : [task.create, ...task.methods].flatMap((method) => method.params);
}
