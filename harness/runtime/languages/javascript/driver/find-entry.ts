import { nameKey } from "../../../../problem/model/problem.ts";
import type { EntryPlan } from "../../entry-plan.ts";
import { SignatureError } from "./errors.ts";
import type { LoadedModule } from "./modules.ts";

export type Callable = (...values: unknown[]) => unknown;

export interface LoadedEntry {
  name: string;
  target: Callable;
  /** Makes the object that it is called on. */
  owner?: (() => unknown) | undefined;
}

type Holder = Record<string, unknown> | undefined;
type Place = EntryPlan["places"][number];

const sourceOf = (target: Callable): string => Function.prototype.toString.call(target);

/** Undefined for a variable whose declaration was never reached. */
export function readVariable({ variables }: LoadedModule, name: string): unknown {
  try {
    return variables[name]?.();
  } catch {
    return undefined;
  }
}

/** What every object and class inherits, such as `toString`, is not the file's. */
function memberOf(holder: Holder, name: string): unknown {
  const value = holder?.[name];
  const isInherited = [Object.prototype, Function.prototype].some(
    (builtIn) => Object.getOwnPropertyDescriptor(builtIn, name)?.value === value,
  );
  return isInherited ? undefined : value;
}

/** The values that the file has under a name, each with the object that holds it. */
function* lookUp(module: LoadedModule, name: string): Iterable<[unknown, unknown]> {
  const exports = module.exports as Holder;
  for (const holder of [exports, exports?.default as Holder]) yield [memberOf(holder, name), holder];
  if (name === "default") yield [exports, undefined];
  yield [readVariable(module, name), undefined];
}

function entryAt(module: LoadedModule, { name, owner: [outer, ...inner], split }: Place): LoadedEntry | undefined {
  for (const [value, holder] of lookUp(module, outer ?? name)) {
    if (outer === undefined && typeof value === "function")
      return { name, target: value as Callable, owner: () => holder };
    const owner = inner.reduce((held, key) => held?.[key] as Holder, value as Holder);
    if (outer === undefined || !owner) continue;
    if (typeof memberOf(owner, name) === "function" && !split)
      return { name, target: owner[name] as Callable, owner: () => owner };
    if (typeof owner !== "function") continue;
    const pick = (values: unknown[], indexes: number[]): unknown[] => indexes.map((index) => values[index]);
    const method = split ? undefined : memberOf((owner as Callable).prototype, name);
    if (method) return { name, target: method as Callable, owner: () => Reflect.construct(owner, []) };
    const target = (...values: unknown[]): unknown => {
      const instance = Reflect.construct(owner, split ? pick(values, split.toConstructor) : []) as NonNullable<Holder>;
      const member = instance[name];
      if (typeof member !== "function") return member;
      return member.apply(instance, split ? pick(values, split.toMethod) : values);
    };
    return { name, target };
  }
  return undefined;
}

/** `errors` are those of the top-level declarations that failed, by name. */
export function findEntry(module: LoadedModule, plan: EntryPlan, errors: Map<string, unknown>): LoadedEntry {
  if (plan.loose) {
    const target = class {};
    for (const name of plan.loose) Reflect.set(target.prototype, name, entryAt(module, { name, owner: [] })?.target);
    return { name: "", target: target as unknown as Callable };
  }
  for (const place of plan.places) {
    const entry = entryAt(module, place);
    if (entry) return entry;
  }
  const { name = "", owner = [] } = plan.places.at(-1) ?? {};
  throw errors.get(owner[0] ?? name) ?? new SignatureError(plan.missing);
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
export function arityHint({ name, target }: LoadedEntry, params: string[]): string | undefined {
  if (target.length === params.length) return undefined;
  const list = /^[^(]*\(([^)]*)/.exec(sourceOf(target))?.[1] ?? "";
  // Extra parameters that a function passes to itself are a common way to recurse.
  if (target.length > params.length && sourceOf(target).split(`${name}(`).length > 2) return undefined;
  if (target.length < params.length && /=|\.\.\./.test(list)) return undefined;
  return `${name} takes ${target.length} parameter${target.length === 1 ? "" : "s"}, but the problem passes ${params.length}: ${params.join(", ")}`;
}
