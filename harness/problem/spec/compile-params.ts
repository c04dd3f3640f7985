import type { Expression } from "../model/constraint.ts";
import { UserError } from "../model/diagnostic.ts";
import { isVariableName } from "../model/identifier.ts";
import type { Param, ParamList } from "../model/task.ts";
import { listWords } from "../model/text.ts";
import type { ValueType } from "../model/value-type.ts";
import { exactLength, isCollection, isInteger, isSequence, nestedTypes } from "../types/shared/inspect.ts";
import { compileItemsAs } from "./compile-items-as.ts";
import { compileType, resolveType } from "./compile-type.ts";
import type { DataFile, Path } from "./data-file.ts";
import type { TypeOptions, TypeSpec } from "./type-schema.ts";

export function checkName(name: string, file: DataFile, path: Path, offset: 0 | "key"): void {
  const isWord = /^[A-Za-z_]\w*$/.test(name) && name !== "__proto__";
  // Methods may be called `delete` or `default`; a param has to be readable in an expression.
  if (isWord && (path.at(-2) !== "params" || (name !== "it" && isVariableName(name, false)))) return;
  const help = "use letters, digits and underscores, and neither `it` nor a JavaScript keyword";
  throw new UserError({ message: `\`${name}\` cannot be used as a name`, place: file.place(path, offset), help });
}

/** The params that must have values before one of this type can be made. */
function namesInBounds(type: ValueType): string[] {
  return nestedTypes(type).flatMap((inner) => [
    ...[inner.range, inner.length, inner.totalLength].flatMap((ends) =>
      ends ? [...ends.low.names, ...ends.high.names] : [],
    ),
    ...(inner.equals?.names ?? []),
    ...(inner.definition.references?.(inner).before ?? []),
  ]);
}

/** Hides the params that only describe another's links, and checks that nodes are made before they are pointed at. */
function linkParams(params: Param[], file: DataFile, path: Path, isFunction: boolean): void {
  for (const [index, { name, type, unchanged }] of params.entries()) {
    const usable = params.filter((other, at) => isFunction && (at < index || !other.type.definition.nodes));
    resolveType(type, usable, file, [...path, name]);
    const hidden = nestedTypes(type).flatMap((inner) => inner.definition.references?.(inner).hidden ?? []);
    for (const other of params) if (hidden.includes(other.name)) other.hidden = true;
    if (!unchanged || type.definition.nodes) continue;
    const place = file.place([...path, name, "unchanged"], "key");
    throw new UserError({ message: "`unchanged` is for lists, trees and graphs of nodes", place, help: "remove it" });
  }
}

/**
 * With `n: { equals: list.length }` and items bounded by `n`, each needs the other first. It says the same to give `n`
 * the list's bounds and the list the length `n`, and that can be generated.
 */
function untieLengths(params: Param[]): void {
  for (const counter of params) {
    const { equals } = counter.type;
    const list = params.find(({ name }) => equals?.source.trim() === `${name}.length`);
    if (!equals || !list || (isCollection(list.type) && !isSequence(list.type))) continue;
    if (!counter.type.range && !namesInBounds(list.type).includes(counter.name)) continue;
    const exact: Expression = {
      ...equals,
      source: counter.name,
      names: [counter.name],
      evaluate: (scope) => scope[counter.name],
    };
    const constant = (value: number): Expression => ({
      ...equals,
      source: String(value),
      names: [],
      evaluate: () => value,
    });
    const lengths =
      list.type.length && !list.type.length.low.names.includes(counter.name) ? list.type.length : undefined;
    const ranges = [counter.type.range, lengths].filter((range) => range !== undefined);
    const tightest = (end: "low" | "high", pick: (...values: number[]) => number, fallback: number): Expression => {
      const ends = ranges.map((range) => range[end]);
      if (ends.length < 2) return ends[0] ?? constant(fallback);
      const evaluate: Expression["evaluate"] = (scope) => pick(...ends.map((bound) => bound.evaluate(scope) as number));
      return {
        ...equals,
        source: ends.map((bound) => bound.source).join(" and "),
        names: ends.flatMap((bound) => bound.names),
        evaluate,
      };
    };
    const source = [...new Set(ranges.map((range) => range.source))].join(" and ") || "0..100";
    counter.type = {
      ...counter.type,
      equals: undefined,
      range: { low: tightest("low", Math.max, 0), high: tightest("high", Math.min, 100), source },
    };
    list.type = { ...list.type, length: { low: exact, high: exact, source: counter.name } };
  }
}

function orderParams(params: Param[], file: DataFile, path: Path): Param[] {
  const ordered: Param[] = [];
  const waiting = [...params];
  const isBound = (name: string): boolean => !waiting.some((param) => param.name === name);
  while (waiting.length > 0) {
    const ready = waiting.filter(({ type }) => namesInBounds(type).every(isBound));
    // One whose conditions can be checked at once is rejected sooner, and so more cheaply.
    const next =
      ready.find(({ name, type }) =>
        nestedTypes(type).every(({ where }) => (where?.names ?? []).every((read) => read === name || isBound(read))),
      ) ?? ready[0];
    if (!next) {
      const names = waiting.map(({ name }) => name);
      const message = `the bounds of ${listWords(names)} go round in a circle`;
      throw new UserError({
        message,
        place: file.place([...path, names[0] ?? ""], "key"),
        help: "give one of them fixed bounds, and state the rest in `where`",
      });
    }
    ordered.push(...waiting.splice(waiting.indexOf(next), 1));
  }
  return ordered;
}

/** `outer` are names bound elsewhere, such as a constructor's params. */
export function compileParams(
  specs: Record<string, TypeSpec>,
  file: DataFile,
  path: Path,
  outer: string[] = [],
): ParamList {
  // Those of methods and callbacks lie deeper in the spec.
  const isFunction = path.length === 1;
  const known = [...outer, ...Object.keys(specs)];
  const params = Object.entries(specs).map(([name, spec]): Param => {
    checkName(name, file, [...path, name], "key");
    const options: Partial<TypeOptions> = typeof spec === "string" ? {} : spec;
    const { pass, hidden, called, unchanged, itemsAs: form } = options;
    if (called !== undefined) checkName(called, file, [...path, name, "called"], 0);
    const type = compileType(spec, file, [...path, name], known, isFunction);
    const itemsAs = form && compileItemsAs(form, type, file, [...path, name, "itemsAs"]);
    return { name, type, pass: pass !== false, hidden, called, unchanged, itemsAs };
  });
  untieLengths(params);
  linkParams(params, file, path, isFunction);
  const exactLengths = params
    .flatMap(({ type }) => nestedTypes(type))
    .flatMap((type) => exactLength(type)?.names ?? []);
  for (const { name, type, pass } of params) {
    if (pass || type.equals || (isInteger(type) && exactLengths.includes(name))) continue;
    const help = `use it as an exact length (\`length: ${name}\`), or give it \`equals\``;
    throw new UserError({
      message: `the dimension \`${name}\` cannot be inferred from a case`,
      place: file.place([...path, name], "key"),
      help,
    });
  }
  return { params, ordered: orderParams(params, file, path) };
}
