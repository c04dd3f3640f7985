import { encodePlain } from "../../problem/model/codec.ts";
import type { FunctionTask, Param } from "../../problem/model/task.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
import { lengthOf } from "../../problem/types/shared/inspect.ts";
import { scopeOf } from "./scope.ts";

/** How values are written for programs. docs/stdin.md describes it; `read-layout.ts` is the inverse. */

/** Whether each item takes a line: rows do, and so do strings that spaces could not tell apart. */
export function takesLines(type: ValueType): boolean {
  const { items } = type;
  if (type.definition.layout === "json") return false;
  if (items?.definition.layout !== "text") return (items?.items ?? items?.fields) !== undefined;
  const { length, alphabet, pattern } = items;
  const mayBeEmpty = pattern
    ? pattern.root.min === 0
    : !length || (length.low.names.length === 0 && length.low.evaluate({}) === 0);
  return (
    (mayBeEmpty && !items.oneOf) ||
    alphabet?.includes(" ") === true ||
    (pattern !== undefined && / |\\s/.test(pattern.source))
  );
}

function linesOf(type: ValueType, value: Value): string[] {
  if (!Array.isArray(value) || !type.items || type.definition.layout === "json")
    return [typeof value === "object" ? encodePlain(value) : String(value)];
  const items = type.items;
  return takesLines(type) ? value.flatMap((item) => linesOf(items, item)) : [value.map(String).join(" ")];
}

export function paramOfEntry(task: FunctionTask, entry: string): Param {
  return task.params.find(({ name }) => name === entry.replace(/\.length$/, "")) as Param;
}

export function writeStdin(task: FunctionTask, input: Input): string {
  const scope = scopeOf(task, input);
  let text = "";
  for (const entries of task.stdin ?? []) {
    let line: string[] = [];
    for (const entry of entries) {
      const { name, type } = paramOfEntry(task, entry);
      const value = input[name] ?? scope[name] ?? null;
      if (entry !== name) line.push(String(lengthOf(type, value)));
      else if (!takesLines(type)) line.push(...linesOf(type, value));
      else {
        text += [...(line.length > 0 ? [line.join(" ")] : []), ...linesOf(type, value), ""].join("\n");
        line = [];
      }
    }
    if (line.length > 0) text += `${line.join(" ").replace(entries.length > 1 ? / $/ : /^$/, "")}\n`;
  }
  return text;
}

export function writeStdout(type: ValueType, value: Value): string {
  return [...linesOf(type, value), ""].join("\n");
}
