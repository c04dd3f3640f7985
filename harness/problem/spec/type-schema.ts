import * as z from "zod/mini";
import { PICTURE_KINDS, type PictureKind } from "../model/picture.ts";
import type { TypeName } from "../model/value-type.ts";
import { TYPE_NAMES } from "../types/registry.ts";
import { flag, key, text } from "./schema-parts.ts";

export interface TypeOptions {
  type: TypeName;
  items?: TypeSpec | undefined;
  range?: string | undefined;
  length?: string | undefined;
  totalLength?: string | undefined;
  alphabet?: string | undefined;
  pattern?: string | undefined;
  oneOf?: unknown[] | undefined;
  sorted?: boolean | undefined;
  distinct?: boolean | undefined;
  equals?: string | undefined;
  where?: string | undefined;
  nullable?: boolean | undefined;
  fields?: Record<string, TypeSpec> | TypeSpec[] | undefined;
  class?: string | undefined;
  keys?: TypeSpec | undefined;
  values?: TypeSpec | undefined;
  of?: string | undefined;
  by?: "value" | "index" | undefined;
  cycle?: string | undefined;
  joins?: string | undefined;
  at?: string | undefined;
  copy?: boolean | undefined;
  picture?: PictureKind | undefined;
  pass?: boolean | undefined;
  hidden?: boolean | undefined;
  called?: string | undefined;
  unchanged?: boolean | undefined;
  itemsAs?: { class: string; fields: string[] } | undefined;
}

export type TypeSpec = TypeOptions["type"] | TypeOptions;

const typeName = z.enum(TYPE_NAMES);

const innerType: z.ZodMiniType<TypeSpec> = z.lazy(() => typeSpec);

export const typeSpec: z.ZodMiniType<TypeSpec> = z.union([
  typeName,
  z.strictObject({
    type: typeName,
    items: key(innerType, "The type of each item or node."),
    range: key(text, "Inclusive bounds of a number, as LOW..HIGH. Each is an expression over the params."),
    length: key(text, "How many items, characters or nodes: LOW..HIGH, or one exact expression."),
    totalLength: key(text, "Bounds on the sum of the items' lengths."),
    alphabet: key(text, "The characters allowed; a-z is a range."),
    pattern: key(text, "A regular expression that the whole string matches. It generates too."),
    oneOf: key(z.array(z.unknown()).check(z.minLength(1)), "The only values allowed."),
    sorted: key(flag, "Items never decrease. A tree's are taken in order, left to right."),
    distinct: key(flag, "No item appears twice."),
    equals: key(text, "An expression that gives the value."),
    where: key(text, "A condition on `it`, the value at hand, and the params."),
    nullable: key(flag, "The value may be null."),
    fields: key(
      z.union([z.array(innerType), z.record(z.string(), innerType)]),
      "The types of a record's fields by name, or of a tuple's in order.",
    ),
    class: key(text, "The name of a record's class."),
    keys: key(innerType, "The type of a map's keys."),
    values: key(innerType, "The type of a map's values."),
    of: key(text, "The param that the node belongs to."),
    by: key(z.enum(["value", "index"]), "How cases name the node. By default, by value if the values are distinct."),
    cycle: key(text, "The param that holds the index of the node that the last one points to, or -1."),
    joins: key(text, "The list whose nodes this one ends with."),
    at: key(text, "The param that holds the index in that list of the first shared node."),
    copy: key(flag, "The result must be made of new nodes."),
    picture: key(z.enum(PICTURE_KINDS), "How a function's param or result is drawn. It changes no case."),
    hidden: key(flag, "The param is part of a case, but the solution is not given it."),
    called: key(text, "The param's name in signatures, where that differs from its name in cases."),
    unchanged: key(flag, "The solution must leave these nodes as it found them."),
    itemsAs: key(
      z.strictObject({ class: text, fields: z.array(text).check(z.minLength(1)) }),
      "A class with a field for each item of a row. A solution that is written for it gets the rows as its objects.",
    ),
    pass: key(flag, "false makes this param a dimension: inferred from lengths, and absent from cases and calls."),
  }),
]);
