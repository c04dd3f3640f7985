import * as z from "zod/mini";
import { Literal } from "../model/literal.ts";

function unwrapped<T extends z.ZodMiniType>(part: "source" | "value", schema: T): z.ZodMiniType<z.output<T>> {
  return z.pipe(
    z.transform((value) => (value instanceof Literal ? value[part] : value)),
    schema as z.ZodMiniType<z.output<T>>,
  );
}

/** Text keeps its spelling, so `alphabet: 01` is the two digits. */
export const text: z.ZodMiniType<string> = z.pipe(
  unwrapped("source", z.union([z.string(), z.number(), z.boolean()])),
  z.transform(String),
);
export const amount: z.ZodMiniType<number> = unwrapped("value", z.number().check(z.nonnegative()));
export const flag: z.ZodMiniType<boolean> = unwrapped("value", z.boolean());

/** An optional key, with the description that editors show. */
export function key<T extends z.ZodMiniType>(schema: T, description: string): z.ZodMiniOptional<T> {
  const optional = z.optional(schema);
  z.globalRegistry.add(optional as z.ZodMiniType, { description });
  return optional;
}
