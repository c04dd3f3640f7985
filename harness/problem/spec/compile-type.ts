import type { Expression, Range } from "../model/constraint.ts";
import { suggestName, UserError } from "../model/diagnostic.ts";
import { MAX_CASE_ELEMENTS } from "../model/size-limits.ts";
import type { Param } from "../model/task.ts";
import { formatCount, listWords } from "../model/text.ts";
import { valueAt } from "../model/value.ts";
import type { Declared, LookUp, TypeDefinition, TypeName, ValueType } from "../model/value-type.ts";
import { unmetNeed } from "../types/picture-kinds.ts";
import { TYPE_NAMES, TYPES } from "../types/registry.ts";
import { nestedTypes } from "../types/shared/inspect.ts";
import { compilePattern, parseAlphabet } from "../types/shared/pattern.ts";
import { readValue } from "../types/shared/read.ts";
import type { DataFile, Path } from "./data-file.ts";
import { compileExpression, compileRange, type ExpressionContext } from "./expression.ts";
import { readAt } from "./read-case.ts";
import type { TypeOptions, TypeSpec } from "./type-schema.ts";

/** The keys that apply to some types only. */
const SPECIFIC_KEYS = new Set(Object.values(TYPES).flatMap(({ keys }) => keys));

export function expressionContext(
  file: DataFile,
  path: Path,
  known: readonly string[],
  role: string,
): ExpressionContext {
  return { known, role, placeAt: (offset) => file.place(path, offset) };
}

/** The expression at `path`. Messages call it by its key. */
export function expressionAt(file: DataFile, path: Path, source: string, known: readonly string[]): Expression {
  const key = path.findLast((step) => typeof step === "string");
  return compileExpression(source, expressionContext(file, path, known, `\`${key}\``));
}

export function compileLength(source: string, context: ExpressionContext): Range {
  const range = compileRange(source, "integer", context);
  for (const bound of [range.low, range.high]) {
    const length = bound.names.length === 0 ? (bound.evaluate({}) as number) : 0;
    if (length < 0)
      throw new UserError({ message: "a length cannot be negative", place: bound.place, help: "start it at 0" });
    if (length > MAX_CASE_ELEMENTS) {
      throw new UserError({
        message: `a case may hold at most ${formatCount(MAX_CASE_ELEMENTS)} elements`,
        place: bound.place,
        help: "lower this length",
      });
    }
  }
  return range;
}

function compileNumberRange(source: string, { name, number }: TypeDefinition, context: ExpressionContext): Range {
  const range = compileRange(source, number?.kind ?? "integer", context);
  if (!number?.limits) return range;
  const [least, most] = number.limits;
  for (const bound of [range.low, range.high]) {
    const value = bound.names.length === 0 ? (bound.evaluate({}) as number) : 0;
    if (value >= least && value <= most) continue;
    const help = Number.isSafeInteger(value) ? "declare it as long" : "declare it as bigint; long ends at 2**53-1";
    throw new UserError({ message: `\`${bound.source}\` does not fit the type ${name}`, place: bound.place, help });
  }
  return range;
}

/** `known` are the params that its expressions may read. */
export function compileType(
  spec: TypeSpec,
  file: DataFile,
  path: Path,
  known: readonly string[],
  isParam = false,
): ValueType {
  const options: TypeOptions = typeof spec === "string" ? { type: spec } : spec;
  const name = options.type;
  const refuse = (key: string, message: string, help: string): never => {
    throw new UserError({ message, help, place: file.place([...path, key], "key") });
  };
  const definition = TYPES[name];
  const hasItems = definition.keys.includes("items");
  for (const key of SPECIFIC_KEYS) {
    if (options[key as keyof TypeOptions] === undefined || definition.keys.includes(key)) continue;
    const names = TYPE_NAMES.filter((other) => TYPES[other].keys.includes(key));
    refuse(
      key,
      `\`${key}\` does not apply to the type ${name}`,
      `it is for ${listWords(names)}${hasItems ? "; for the items, put it under `items`" : ""}`,
    );
  }
  for (const key of ["pass", "hidden", "called", "unchanged", "itemsAs"] as const)
    if (options[key] !== undefined && !isParam)
      refuse(key, `\`${key}\` applies only to a function's params`, "remove it");
  if (options.copy && !path.includes("returns"))
    refuse("copy", "`copy` applies only to a result", "put it under `returns`");
  const items = options.items ?? definition.defaultItems;
  if (hasItems && !items)
    refuse("type", `a ${name} needs the type of its items`, `write { type: ${name}, items: int }`);
  const context = (key: string, role: string): ExpressionContext =>
    expressionContext(file, [...path, key], known, role);
  const given = <T>(source: string | undefined, compile: (source: string) => T): T | undefined =>
    source === undefined ? undefined : compile(source);

  const alphabet = given(options.alphabet, parseAlphabet);
  if (alphabet?.length === 0) refuse("alphabet", "the alphabet is empty", "list its characters, such as a-z");
  const declared: Declared<TypeName> = {
    name,
    definition,
    items: items && compileType(items, file, [...path, "items"], known),
    nullable: options.nullable,
    range: given(options.range, (source) => compileNumberRange(source, definition, context("range", "a range"))),
    length: given(options.length, (source) => compileLength(source, context("length", "a length"))),
    totalLength: given(options.totalLength, (source) => compileLength(source, context("totalLength", "a length"))),
    alphabet,
    pattern: given(options.pattern, (source) => compilePattern(source, file.place([...path, "pattern"]), alphabet)),
    oneOf: undefined,
    sorted: options.sorted,
    distinct: options.distinct,
    equals: given(options.equals, (source) => expressionAt(file, [...path, "equals"], source, known)),
    where: given(options.where, (source) => expressionAt(file, [...path, "where"], source, [...known, "it"])),
  };
  const own = definition.declare?.({
    options: options as unknown as Record<string, unknown>,
    names: path.filter((step) => step !== "params" && step !== "fields").map(String),
    compile: (keys, siblings = []) =>
      compileType(valueAt(options, keys) as TypeSpec, file, [...path, ...keys], [...known, ...siblings]),
    refuse,
  });
  const type = { ...declared, ...(options.copy && { copy: true }), ...own } as ValueType;
  if (options.picture) {
    if (!isParam && path.join() !== "returns")
      refuse("picture", "`picture` applies only to a function's params and result", "move it there, or remove it");
    const needed = unmetNeed(options.picture, type);
    if (needed)
      refuse("picture", `\`picture: ${options.picture}\` needs ${needed}`, "name another picture, or remove it");
    type.picture = options.picture;
  }
  const objection = definition.objection?.(type);
  if (objection) refuse(objection.key, objection.message, objection.help);
  type.oneOf = options.oneOf?.map((raw, index) => readAt(file, [...path, "oneOf", index], () => readValue(type, raw)));
  return type;
}

/** Ties the types inside `type` to the params that they refer to. `usable` are those that they may. */
export function resolveType(type: ValueType, usable: Param[], file: DataFile, path: Path): void {
  const lookUp: LookUp = (name, key, fits, wanted) => {
    const fitting = usable.filter((param) => param.pass && param.type !== type && fits(param.type));
    const found = fitting.find((param) => param.name === name);
    if (found) return found.type;
    const names = fitting.map((param) => param.name);
    throw new UserError({
      message: `\`${key}: ${name}\` must name ${wanted}`,
      place: file.place(path),
      help: names.length > 0 ? suggestName(name, names, "params that fit") : "declare one, in a function problem",
    });
  };
  for (const inner of nestedTypes(type)) inner.definition.resolve?.(inner, lookUp);
}
