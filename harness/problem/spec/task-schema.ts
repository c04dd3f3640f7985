import * as z from "zod/mini";
import { key, text } from "./schema-parts.ts";
import { typeSpec } from "./type-schema.ts";

const params = z.record(z.string(), typeSpec);

const method = z.strictObject({
  params: key(params, "Its parameters, in order."),
  returns: key(typeSpec, "Left out, its result is ignored and written as null."),
  when: key(text, "When it may be called. `count.NAME` is the number of calls of NAME so far."),
});

const callback = z.strictObject({
  params: key(params, "Its parameters, in order."),
  returns: typeSpec,
  answer: text,
  budget: text,
  class: key(text, "The class that a Java solution extends to get it."),
});

/** The keys of a spec that say what a solution has to offer. */
export const taskKeys = {
  function: key(text, "The function that solutions define."),
  params: key(params, "The function's parameters, in order."),
  returns: key(typeSpec, "The type of its result."),
  result: key(text, "The param that is changed in place. With `returns`, both are judged."),
  resultLength: key(z.literal("returned"), "Only as many of the changed param's items count as the function returns."),
  callbacks: key(
    z.record(z.string(), callback),
    "Functions that the judge supplies: `answer` gives the result, and `budget` how often a case may call it.",
  ),
  roundTrip: key(z.array(text), "The class's two methods: one turns the param into a string, the other turns it back."),
  stdin: key(z.array(text), "The input of a program: param names, one entry a line."),
  class: key(text, "The class that solutions define."),
  constructor: key(
    z.nullable(z.strictObject({ params: key(params, "Its parameters, in order.") })),
    "The class's constructor.",
  ),
  methods: key(z.record(z.string(), z.nullable(method)), "The class's methods."),
  calls: key(text, "How many method calls a case makes, as LOW..HIGH."),
};
