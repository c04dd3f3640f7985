import { isMapping } from "../../model/literal.ts";
import { nameKey } from "../../model/problem.ts";
import { type ClassTask, caseParams, type FunctionTask, methodNamed } from "../../model/task.ts";
import { listWords, plural } from "../../model/text.ts";
import { Misread } from "../../types/shared/read.ts";
import type { InputParts } from "./input-parts.ts";
import type { Written } from "./literal.ts";

/** The forms that a task's input can be typed in. */
export function inputForms(task: FunctionTask | ClassTask): string {
  if (task.kind === "class") {
    const method = task.methods[0]?.name;
    return `write ["${task.name}","${method}"] [[...],[...]], or ${task.name}(...); ${method}(...)`;
  }
  const named = caseParams(task).flatMap(({ name, type }) => (type.equals ? [] : [`${name} = ...`]));
  const lists = caseParams(task).some(({ type }) => type.items) ? "; a list is written [1,2,3]" : "";
  return `write ${named.join(", ")}, or the values alone in that order${lists}`;
}

/** A lone mapping, such as `{root: [1, None]}`, that is the whole input and not one value. */
function wholeInput({ calls, loose: [first, second] }: InputParts, keys: string[]): Written | undefined {
  if (calls.length > 0 || !first || second || first.name !== undefined || !isMapping(first.value)) return undefined;
  return Object.keys(first.value).some((key) => keys.includes(key)) ? first.value : undefined;
}

function functionData(task: FunctionTask, { calls, loose }: InputParts): Written {
  if (calls.length > 1) throw new Misread(`an input is one call, and this is ${calls.length}`, inputForms(task));
  const params = caseParams(task);
  const given = [...(calls[0]?.values ?? []), ...loose];
  const data: Record<string, Written> = Object.create(null);
  for (const { name, value } of given) {
    if (name === undefined) continue;
    const param =
      params.find((known) => known.name === name) ??
      params.find((known) => [known.name, known.called ?? known.name].map(nameKey).includes(nameKey(name)));
    const key = param?.name ?? name;
    if (key in data) throw new Misread(`${key} is given twice`, "give one input at a time");
    data[key] = value;
  }
  const values = given.filter(({ name }) => name === undefined).map(({ value }) => value);
  if (values.length === 0) return data;
  const open = params.filter(({ name, hidden }) => !(name in data) && !(hidden && calls.length > 0));
  const needed = open.filter(({ type }) => !type.equals);
  const filled = [open, needed].find(({ length }) => length === values.length);
  if (!filled) {
    const wanted = needed.length === 0 ? "none is needed" : `it needs ${listWords(needed.map(({ name }) => name))}`;
    throw new Misread(
      `the input has ${plural(values.length, "value")} without a name, and ${wanted}`,
      inputForms(task),
    );
  }
  for (const [index, { name }] of filled.entries()) data[name] = values[index] as Written;
  return data;
}

function classData(task: ClassTask, { calls, loose }: InputParts): Written {
  if (loose.length === 0)
    return { calls: calls.map(({ name, values }) => [name, ...values.map(({ value }) => value)]) };
  const [names, lists, ...others] = loose.map(({ value }) => value);
  const isAlone = calls.length === 0 && others.length === 0 && Array.isArray(names);
  if (isAlone && lists === undefined && names.every(Array.isArray)) return { calls: names };
  if (!isAlone || !Array.isArray(lists) || lists.length !== names.length)
    throw new Misread("the input needs a list of names, and a list of arguments for each name", inputForms(task));
  return {
    calls: names.map((name, index) => {
      const values = [lists[index] ?? []].flat();
      // LeetCode writes `[null]` for some calls that take nothing.
      const isEmpty = values.length === 1 && values[0] === null && methodNamed(task, String(name))?.params.length === 0;
      return [name, ...(isEmpty ? [] : values)];
    }),
  };
}

/** The input as a case file would give it. Throws `Misread`. */
export function inputData(task: FunctionTask | ClassTask, parts: InputParts): Written {
  if (task.kind === "class") return wholeInput(parts, ["calls"]) ?? classData(task, parts);
  const names = caseParams(task).map(({ name }) => name);
  return wholeInput(parts, names) ?? functionData(task, parts);
}
