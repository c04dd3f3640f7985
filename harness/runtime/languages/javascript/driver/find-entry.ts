import { nameKey } from "../../../../problem/model/problem.ts";
import { SignatureError } from "./errors.ts";
import type { LoadedModule } from "./modules.ts";

export type Callable = (...values: unknown[]) => unknown;

export interface Entry {
  name: string;
  target: Callable;
  /** Makes the object that it is called on. */
  owner?: (() => unknown) | undefined;
}

const NODE_CLASSES = ["ListNode", "TreeNode"];

function attempt(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function sourceOf(target: Callable): string {
  return Function.prototype.toString.call(target);
}

const isClass = (target: Callable): boolean => /^class\b/.test(sourceOf(target));

/** The file's exports, then its top-level functions and classes. */
function offered({ exports, variables }: LoadedModule): Entry[] {
  const holders = [exports, (exports as { default?: unknown } | null)?.default];
  const named: [string, unknown][] = holders.flatMap((holder): [string, unknown][] =>
    typeof holder === "function"
      ? [["default", holder]]
      : Object.keys(holder ?? {}).map((key) => [key, attempt(() => (holder as Record<string, unknown>)[key])]),
  );
  named.push(...Object.entries(variables).map(([name, read]): [string, unknown] => [name, attempt(read)]));
  return named.flatMap(([name, target]) =>
    typeof target === "function" ? [{ name, target: target as Callable }] : [],
  );
}

function methodsOf({ target }: Entry): Entry[] {
  const collect = (holder: object, owner: () => unknown): Entry[] =>
    Object.entries(Object.getOwnPropertyDescriptors(holder ?? {})).flatMap(([name, { value }]) =>
      typeof value === "function" && name !== "constructor" ? [{ name, target: value, owner }] : [],
    );
  return [...collect(target.prototype, () => Reflect.construct(target, [])), ...collect(target, () => target)];
}

function byName(entries: Entry[], name: string): Entry | undefined {
  return entries.find((entry) => entry.name === name) ?? entries.find((entry) => nameKey(entry.name) === nameKey(name));
}

function only(entries: Entry[]): Entry | undefined {
  return new Set(entries.map((entry) => entry.target)).size === 1 ? entries[0] : undefined;
}

/** By its name in any spelling; else the default export; else the only one, or the only one that nothing else calls. */
export function findEntry(module: LoadedModule, name: string, kind: "function" | "class"): Entry {
  const all = offered(module).filter((entry) => !NODE_CLASSES.includes(entry.name));
  const exact = all.find((entry) => entry.name === name);
  if (exact && (kind === "class" || !isClass(exact.target))) return exact;
  const methods = kind === "function" ? all.flatMap(methodsOf) : [];
  const fitting = all.filter(({ target }) =>
    kind === "function" ? !isClass(target) : methodsOf({ name, target }).length > 0,
  );
  const uncalled = fitting.filter(
    (entry) =>
      !fitting.some((other) => other.target !== entry.target && sourceOf(other.target).includes(`${entry.name}(`)),
  );
  const entry =
    byName([...fitting, ...methods], name) ??
    fitting.find((candidate) => candidate.name === "default") ??
    only(fitting) ??
    only(uncalled) ??
    (fitting.length === 0 ? only(methods) : undefined);
  if (entry) return entry;
  const others = [...new Set(fitting.map((candidate) => candidate.name))];
  throw new SignatureError(
    `found no ${kind} named ${name}${others.length > 0 ? `; the file defines ${others.join(", ")}` : ""}`,
  );
}

export function findMethod(instance: Record<string, unknown>, name: string): Callable {
  if (typeof instance[name] === "function") return instance[name] as Callable;
  const keys = [...Object.keys(instance), ...Object.getOwnPropertyNames(Object.getPrototypeOf(instance) ?? {})];
  const method =
    instance[keys.find((key) => nameKey(key) === nameKey(name) && typeof instance[key] === "function") ?? name];
  if (typeof method !== "function") throw new SignatureError(`the class has no method named ${name}`);
  return method as Callable;
}

/**
 * JavaScript lets a function ignore arguments or take extra ones, and some right solutions do. So a different count
 * only explains a failure; it does not cause one.
 */
export function arityHint({ name, target }: Entry, params: string[]): string | undefined {
  if (target.length === params.length) return undefined;
  const list = /^[^(]*\(([^)]*)/.exec(sourceOf(target))?.[1] ?? "";
  // Extra parameters that a function passes to itself are a common way to recurse.
  if (target.length > params.length && sourceOf(target).split(`${name}(`).length > 2) return undefined;
  if (target.length < params.length && /=|\.\.\./.test(list)) return undefined;
  return `${name} takes ${target.length} parameter${target.length === 1 ? "" : "s"}, but the problem passes ${params.length}: ${params.join(", ")}`;
}
