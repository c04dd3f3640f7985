import { callsOf, caseParams, methodNamed, type Param, type Task } from "../../problem/model/task.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
import { partsOf } from "../../problem/types/shared/inspect.ts";

export type SitePath = (string | number)[];

/** One value inside an input. */
export interface Site {
  path: SitePath;
  type: ValueType;
  value: Value;
}

/** The arguments of the function, or of each call. */
export function argumentSites(task: Task, input: Input): Site[] {
  if (task.kind === "text") return [];
  const site = (path: SitePath, { type }: Param, value: Value | undefined): Site => ({
    path,
    type,
    value: value ?? null,
  });
  if (task.kind === "function") return caseParams(task).map((param) => site([param.name], param, input[param.name]));
  return callsOf(input).flatMap((call, index) =>
    (methodNamed(task, call[0])?.params ?? []).map((param, position) =>
      site(["calls", index, position + 1], param, call[position + 1]),
    ),
  );
}

/** Outer values before the ones inside them, and no more than `limit`. */
export function allSites(task: Task, input: Input, limit = Number.POSITIVE_INFINITY): Site[] {
  const sites = argumentSites(task, input);
  for (const { path, type, value } of sites) {
    for (const part of partsOf(type, value)) {
      if (sites.length >= limit) return sites;
      sites.push({ path: [...path, part.step], type: part.type, value: part.value });
    }
  }
  return sites;
}

/** A copy with these values replaced. Only the lists on their paths are copied. */
export function withValues(input: Input, edits: [SitePath, Value][]): Input {
  const root = { ...input };
  const copies = new Set<unknown>();
  for (const [path, value] of edits) {
    let holder = root;
    for (const step of path.slice(0, -1)) {
      if (!copies.has(holder[step])) {
        const inner = holder[step];
        holder[step] = Array.isArray(inner) ? [...inner] : { ...(inner as Input) };
        copies.add(holder[step]);
      }
      holder = holder[step] as Input;
    }
    holder[path.at(-1) as string] = value;
  }
  return root;
}
