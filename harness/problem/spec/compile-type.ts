import { UserError } from "../model/diagnostic.ts";
import { MAX_CASE_ELEMENTS } from "../model/size-limits.ts";
import { formatCount, listWords } from "../model/text.ts";
import { INTEGER_LIMITS, isCollection, type Range, type TypeName, type ValueType } from "../model/value-type.ts";
import { compilePattern, parseAlphabet } from "../types/shared/pattern.ts";
import type { DataFile, Path } from "./data-file.ts";
import { type BoundKind, compileExpression, compileRange, type ExpressionContext } from "./expression.ts";
import { readAt } from "./read-case.ts";
import { readValue } from "./read-value.ts";
import type { TypeOptions, TypeSpec } from "./schema.ts";

const CONTAINERS: TypeName[] = ["list", "linked-list", "binary-tree"];

const APPLIES_TO: Partial<Record<keyof TypeOptions, TypeName[]>> = {
  range: ["int", "long", "bigint", "float"],
  items: CONTAINERS,
  length: ["string", ...CONTAINERS],
  totalLength: ["list"],
  alphabet: ["char", "string"],
  pattern: ["char", "string"],
  sorted: ["string", ...CONTAINERS],
  distinct: ["string", ...CONTAINERS],
};

export function expressionContext(
  file: DataFile,
  path: Path,
  known: readonly string[],
  role: string,
): ExpressionContext {
  return { known, role, placeAt: (offset) => file.place(path, offset) };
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

function compileNumberRange(source: string, name: TypeName, context: ExpressionContext): Range {
  const kind: BoundKind = name === "float" || name === "bigint" ? name : "integer";
  const range = compileRange(source, kind, context);
  if (name !== "int" && name !== "long") return range;
  const [least, most] = INTEGER_LIMITS[name];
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
  for (const [key, names] of Object.entries(APPLIES_TO)) {
    if (options[key as keyof TypeOptions] === undefined || names.includes(name)) continue;
    refuse(
      key,
      `\`${key}\` does not apply to the type ${name}`,
      `it is for ${listWords(names)}${CONTAINERS.includes(name) ? "; for the items, put it under `items`" : ""}`,
    );
  }
  if (options.pass !== undefined && !isParam) refuse("pass", "`pass` applies only to a function's params", "remove it");
  if (name === "list" && options.items === undefined)
    refuse("type", "a list needs the type of its items", "write { type: list, items: int }");
  const context = (key: string, role: string, extra: string[] = []): ExpressionContext =>
    expressionContext(file, [...path, key], [...known, ...extra], role);
  const given = <T>(source: string | undefined, compile: (source: string) => T): T | undefined =>
    source === undefined ? undefined : compile(source);

  const alphabet = given(options.alphabet, parseAlphabet);
  if (alphabet?.length === 0) refuse("alphabet", "the alphabet is empty", "list its characters, such as a-z");
  const type: ValueType = {
    name,
    items: CONTAINERS.includes(name) ? compileType(options.items ?? "int", file, [...path, "items"], known) : undefined,
    nullable: options.nullable,
    range: given(options.range, (source) => compileNumberRange(source, name, context("range", "a range"))),
    length: given(options.length, (source) => compileLength(source, context("length", "a length"))),
    totalLength: given(options.totalLength, (source) => compileLength(source, context("totalLength", "a length"))),
    alphabet,
    pattern: given(options.pattern, (source) => compilePattern(source, file.place([...path, "pattern"]), alphabet)),
    oneOf: undefined,
    sorted: options.sorted,
    distinct: options.distinct,
    equals: given(options.equals, (source) => compileExpression(source, context("equals", "`equals`"))),
    where: given(options.where, (source) => compileExpression(source, context("where", "`where`", ["it"]))),
  };
  if (type.totalLength && type.items && !isCollection(type.items))
    refuse("totalLength", "`totalLength` is for lists of lists or of strings", "use `length`");
  if (name === "binary-tree" && (type.items?.nullable || type.items?.items))
    refuse("items", "a tree's nodes hold plain values", "null marks a missing node; use a number, char or string type");
  type.oneOf = options.oneOf?.map((raw, index) => readAt(file, [...path, "oneOf", index], () => readValue(type, raw)));
  return type;
}
