import type { Expression, Range } from "./constraint.ts";
import type { Input, Value } from "./value.ts";
import type { ValueType } from "./value-type.ts";

export interface Param {
  name: string;
  type: ValueType;
  /** False for a dimension, which is inferred from lengths and absent from cases and calls. */
  pass: boolean;
  /** It is part of a case, but the solution is not given it. */
  hidden?: boolean | undefined;
  /** Its name in signatures, where that is not its name in cases. */
  called?: string | undefined;
  /** The call must leave it as it was. */
  unchanged?: boolean | undefined;
  /** The form in which a solution may take its rows instead. `type` is that of the whole param. */
  itemsAs?: { className: string; fields: string[]; type: ValueType } | undefined;
}

/** A function that the judge supplies, and answers itself. */
export interface Callback {
  name: string;
  params: Param[];
  returns: ValueType;
  /** Over its own params and the problem's. */
  answer: Expression;
  /** How often one case may call it. */
  budget: Expression;
  /** The class that a Java solution extends to get it. */
  className: string;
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
  /** Where what is returned counts as well: its type. `returns` is then a record of `returned` and the param. */
  alsoReturns?: ValueType | undefined;
  /** With `alsoReturns`: the param counts only up to the length that is returned. */
  isCutToReturned?: boolean | undefined;
  callbacks?: Callback[] | undefined;
  /** The class whose first method turns the one param into a string, and whose second turns that back. */
  roundTrip?: ClassTask | undefined;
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

/** The key for what a function returned, in a result that also holds a changed param. */
export const RETURNED = "returned";

/** Those that a case gives. */
export function caseParams(list: ParamList): Param[] {
  return list.params.filter((param) => param.pass);
}

/** Those that the solution is given. */
export function passedParams(list: ParamList): Param[] {
  return list.params.filter((param) => param.pass && !param.hidden);
}

/** Those that a driver sends back after the call, behind what was returned. */
export function watchedParams(task: FunctionTask): Param[] {
  return task.params.filter(({ name, unchanged }) => unchanged || (task.alsoReturns && name === task.result));
}

/** The task as a solution has to offer it. */
export function calledTask<T extends Task>(task: T): T | ClassTask {
  return (task.kind === "function" && task.roundTrip) || task;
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
