import { suggestName, UserError } from "../model/diagnostic.ts";
import type { ClassTask, FunctionTask, Method, Param, Task } from "../model/task.ts";
import { caseParams, passedParams, RETURNED } from "../model/task.ts";
import { listWords } from "../model/text.ts";
import type { ValueType } from "../model/value-type.ts";
import { recordOf } from "../types/record.ts";
import { isInteger, isSequence, shapeOf } from "../types/shared/inspect.ts";
import { PLAIN_STRING } from "../types/string.ts";
import { compileCallbacks } from "./compile-callbacks.ts";
import { checkName, compileParams } from "./compile-params.ts";
import { compileLength, compileType, expressionAt, expressionContext, resolveType } from "./compile-type.ts";
import type { DataFile, Path } from "./data-file.ts";
import type { Spec } from "./schema.ts";

const FUNCTION_KEYS = ["params", "returns", "result", "resultLength", "callbacks", "stdin"] as const;
const CLASS_KEYS = ["constructor", "methods", "calls"] as const;
const DEFAULT_CALLS = "1..1000";

export function compileTask(spec: Spec, file: DataFile): Task {
  const refuse = (path: Path, message: string, help: string): never => {
    throw new UserError({ message, help, place: file.place(path, "key") });
  };
  const has = (key: string): boolean => Object.hasOwn(spec, key);
  if (spec.roundTrip) return compileRoundTrip(spec.roundTrip, spec, file, refuse);
  if (has("function") && has("class"))
    refuse(["class"], "a problem has a `function` or a `class`, not both", "remove one");
  for (const [owner, keys] of [
    ["function", FUNCTION_KEYS],
    ["class", CLASS_KEYS],
  ] as const) {
    const stray = has(owner) ? undefined : keys.find(has);
    if (stray) refuse([stray], `\`${stray}\` belongs to a ${owner} problem`, `add \`${owner}: NAME\`, or remove it`);
  }
  if (spec.function !== undefined) return compileFunction(spec.function, spec, file, refuse);
  return spec.class === undefined ? { kind: "text" } : compileClass(spec.class, spec, file, refuse);
}

type Refuse = (path: Path, message: string, help: string) => never;

function compileFunction(name: string, spec: Spec, file: DataFile, refuse: Refuse): FunctionTask {
  checkName(name, file, ["function"], 0);
  if (!spec.params)
    return refuse(["function"], "a function problem needs `params`", "list them in order, as in `params: { n: int }`");
  const list = compileParams(spec.params, file, ["params"]);
  const names = list.params.map((param) => param.name);
  const changed = passedParams(list).find((param) => param.name === spec.result);
  if (spec.result !== undefined && !changed)
    refuse(["result"], `unknown param \`${spec.result}\``, suggestName(spec.result, names, "params"));
  if (changed && !changed.type.items && shapeOf(changed.type).name !== "record")
    refuse(["result"], `\`${changed.name}\` cannot be changed in place`, "make it a list, or use `returns`");
  const returned = spec.returns && compileType(spec.returns, file, ["returns"], names);
  if (returned) resolveType(returned, list.params, file, ["returns"]);
  if (changed?.itemsAs)
    refuse(["result"], `\`${changed.name}\` is judged, so it cannot have \`itemsAs\``, "remove one");
  if (changed?.unchanged) refuse(["result"], `\`${changed.name}\` is to be both changed and unchanged`, "remove one");
  if (spec.resultLength && !(returned && isInteger(returned) && changed && isSequence(changed.type)))
    refuse(
      ["resultLength"],
      "`resultLength` cuts a changed list to the count that is returned",
      "give `result` a list, and `returns: int`",
    );
  if (changed?.name === RETURNED)
    refuse(["result"], `\`${RETURNED}\` is the key for what is returned`, "rename the param");
  const alsoReturns = changed && returned;
  const returns = alsoReturns
    ? recordOf("Result", [
        { name: RETURNED, type: alsoReturns },
        { name: changed.name, type: changed.type },
      ])
    : (changed?.type ?? returned);
  if (!returns)
    return refuse(
      ["function"],
      "a function problem needs `returns`",
      "give the result's type, or name the param that is changed in place with `result`",
    );
  if (spec.stdin && (alsoReturns || spec.callbacks || list.params.some((param) => param.hidden || param.unchanged)))
    refuse(
      ["stdin"],
      "a program cannot solve a problem with hidden, unchanged or changed params, or callbacks",
      "remove `stdin`",
    );
  return {
    kind: "function",
    name,
    ...list,
    returns,
    result: spec.result,
    alsoReturns,
    isCutToReturned: spec.resultLength && true,
    callbacks: spec.callbacks && compileCallbacks(spec.callbacks, names, file),
    stdin: spec.stdin && compileLayout(spec.stdin, list.params, refuse),
  };
}

function compileRoundTrip(methods: string[], spec: Spec, file: DataFile, refuse: Refuse): FunctionTask {
  const help = "write `class: Codec`, `roundTrip: [serialize, deserialize]`, and one param under `params`";
  const stray = ["function", ...FUNCTION_KEYS, ...CLASS_KEYS].find(
    (key) => key !== "params" && Object.hasOwn(spec, key),
  );
  if (stray) refuse([stray], `a round trip has no \`${stray}\``, help);
  const list = compileParams(spec.params ?? {}, file, ["params"]);
  const [param, ...others] = caseParams(list);
  const [name, [encoder = "", decoder = ""]] = [spec.class, methods];
  if (name === undefined || !param || others.length > 0 || new Set(methods).size !== 2)
    return refuse(["roundTrip"], "a round trip needs a class, two methods and one param", help);
  checkName(name, file, ["class"], 0);
  for (const [index, method] of methods.entries()) checkName(method, file, ["roundTrip", index], 0);
  const method = (title: string, params: Param[], returns?: ValueType): Method => ({
    name: title,
    params,
    ordered: params,
    returns,
  });
  const roundTrip: ClassTask = {
    kind: "class",
    name,
    create: method(name, []),
    methods: [
      method(encoder, [param], PLAIN_STRING),
      method(decoder, [{ name: "data", type: PLAIN_STRING, pass: true }], param.type),
    ],
    calls: compileLength("1..2", expressionContext(file, ["roundTrip"], [], "a length")),
  };
  return { kind: "function", name, ...list, returns: param.type, roundTrip };
}

function compileLayout(entries: string[], params: Param[], refuse: Refuse): string[][] {
  const names = params.map((param) => param.name);
  const lines = entries.map((entry) => entry.trim().split(/\s+/));
  for (const [index, line] of lines.entries()) {
    for (const word of line) {
      const name = word.replace(/\.length$/, "");
      if (!names.includes(name))
        refuse(["stdin", index], `unknown name \`${word}\` in \`stdin\``, suggestName(name, names, "params"));
    }
  }
  const absent = params.filter(({ name, pass, type }) => pass && !type.equals && !lines.flat().includes(name));
  if (absent.length > 0)
    refuse(
      ["stdin"],
      `\`stdin\` leaves out ${listWords(absent.map((param) => param.name))}`,
      "give every param a place in it",
    );
  return lines;
}

function compileClass(name: string, spec: Spec, file: DataFile, refuse: Refuse): ClassTask {
  checkName(name, file, ["class"], 0);
  const given = Object.hasOwn(spec, "constructor") ? spec.constructor : undefined;
  const create: Method = { name, ...compileParams(given?.params ?? {}, file, ["constructor", "params"]) };
  const outer = ["count", ...create.params.map((param) => param.name)];
  const methodNames = Object.keys(spec.methods ?? {});
  if (methodNames.length === 0)
    refuse(
      ["class"],
      "a class problem needs `methods`",
      "list them, as in `methods: { push: { params: { val: int } } }`",
    );
  const methods = Object.entries(spec.methods ?? {}).map(([methodName, method]): Method => {
    const path = ["methods", methodName];
    checkName(methodName, file, path, "key");
    if (methodName === name)
      refuse(path, "a method cannot have the class's name", "describe the constructor under `constructor`");
    const list = compileParams(method?.params ?? {}, file, [...path, "params"], outer);
    const known = [...outer, ...list.params.map((param) => param.name)];
    for (const [, counted = ""] of method?.when?.matchAll(/\bcount\.(\w+)/g) ?? []) {
      if (!methodNames.includes(counted))
        refuse([...path, "when"], `unknown method \`${counted}\``, suggestName(counted, methodNames, "methods"));
    }
    const returns = method?.returns && compileType(method.returns, file, [...path, "returns"], known);
    if (returns) resolveType(returns, [], file, [...path, "returns"]);
    const when = method?.when === undefined ? undefined : expressionAt(file, [...path, "when"], method.when, known);
    return { name: methodName, ...list, returns, when };
  });
  const calls = compileLength(
    spec.calls ?? DEFAULT_CALLS,
    expressionContext(file, ["calls"], outer.slice(1), "a length"),
  );
  return { kind: "class", name, create, methods, calls };
}
