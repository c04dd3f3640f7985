import * as z from "zod/mini";
import { key, text } from "./schema-parts.ts";
import { typeSpec } from "./type-schema.ts";

const params = z.record(z.string(), typeSpec);

const method = z.strictObject({
  params: key(params, "Its parameters, in order."),
  returns: key(typeSpec, "Left out, its result is ignored and written as null."),
  when: key(text, "When it may be called. `count.NAME` is the number of calls of NAME so far."),
});

/** The keys of a spec that say what a solution has to offer. */
export const taskKeys = {
  function: key(text, "The function that solutions define."),
  params: key(params, "The function's parameters, in order."),
  returns: key(typeSpec, "The type of its result."),
  result: key(text, "The param that is changed in place, instead of `returns`."),
  stdin: key(z.array(text), "The input of a program: param names, one entry a line."),
  class: key(text, "The class that solutions define."),
  constructor: key(
    z.nullable(z.strictObject({ params: key(params, "Its parameters, in order.") })),
    "The class's constructor.",
  ),
  methods: key(z.record(z.string(), z.nullable(method)), "The class's methods."),
  calls: key(text, "How many method calls a case makes, as LOW..HIGH."),
};
