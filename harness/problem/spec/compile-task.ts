import { suggestName, UserError } from "../model/diagnostic.ts";
import type { ClassTask, FunctionTask, Method, Param, Task } from "../model/task.ts";
import { listWords } from "../model/text.ts";
import { checkName, compileParams } from "./compile-params.ts";
import { compileLength, compileType, expressionContext } from "./compile-type.ts";
import type { DataFile, Path } from "./data-file.ts";
import { compileExpression } from "./expression.ts";
import type { Spec } from "./schema.ts";

const FUNCTION_KEYS = ["params", "returns", "result", "stdin"] as const;
const CLASS_KEYS = ["constructor", "methods", "calls"] as const;
const DEFAULT_CALLS = "1..1000";

export function compileTask(spec: Spec, file: DataFile): Task {
  const refuse = (path: Path, message: string, help: string): never => {
    throw new UserError({ message, help, place: file.place(path, "key") });
  };
  const has = (key: string): boolean => Object.hasOwn(spec, key);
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
  if (spec.result !== undefined && spec.returns)
    refuse(["result"], "a function has `returns` or `result`, not both", "remove one");
  const changed = list.params.find((param) => param.pass && param.name === spec.result);
  if (spec.result !== undefined && !changed)
    refuse(["result"], `unknown param \`${spec.result}\``, suggestName(spec.result, names, "params"));
  if (changed && !changed.type.items)
    refuse(["result"], `\`${changed.name}\` cannot be changed in place`, "make it a list, or use `returns`");
  const returns = changed?.type ?? (spec.returns && compileType(spec.returns, file, ["returns"], names));
  if (!returns)
    return refuse(
      ["function"],
      "a function problem needs `returns`",
      "give the result's type, or name the param that is changed in place with `result`",
    );
  return {
    kind: "function",
    name,
    ...list,
    returns,
    result: spec.result,
    stdin: spec.stdin && compileLayout(spec.stdin, list.params, refuse),
  };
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
    return {
      name: methodName,
      ...list,
      returns: method?.returns && compileType(method.returns, file, [...path, "returns"], known),
      when:
        method?.when === undefined
          ? undefined
          : compileExpression(method.when, expressionContext(file, [...path, "when"], known, "`when`")),
    };
  });
  const calls = compileLength(
    spec.calls ?? DEFAULT_CALLS,
    expressionContext(file, ["calls"], outer.slice(1), "a length"),
  );
  return { kind: "class", name, create, methods, calls };
}
