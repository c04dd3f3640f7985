import * as z from "zod/mini";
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
  pass?: boolean | undefined;
}

export type TypeSpec = TypeOptions["type"] | TypeOptions;

const typeName = z.enum(TYPE_NAMES);

export const typeSpec: z.ZodMiniType<TypeSpec> = z.union([
  typeName,
  z.strictObject({
    type: typeName,
    items: key(
      z.lazy(() => typeSpec),
      "The type of each item or node.",
    ),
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
    pass: key(flag, "false makes this param a dimension: inferred from lengths, and absent from cases and calls."),
  }),
]);
