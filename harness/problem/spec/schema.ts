import * as z from "zod/mini";
import { Literal } from "../model/literal.ts";
import type { TypeName } from "../model/value-type.ts";
import { FAILING_VERDICTS } from "../model/verdict.ts";
import { TYPE_NAMES } from "../types/registry.ts";

export const SPEC_FORMAT = 1;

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

const typeSpec: z.ZodMiniType<TypeSpec> = z.union([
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

const params = z.record(z.string(), typeSpec);
const conditions = key(z.union([text, z.array(text)]), "One or more conditions on the params together.");

export const caseSchema = z.strictObject({
  format: key(z.literal(SPEC_FORMAT), "The version of the case format."),
  name: key(text, "What reports call this case."),
  input: z.unknown(),
  output: key(z.unknown(), "Left out, the reference is asked."),
  throws: key(flag, "true, in place of `output`, when the function has to throw."),
  explanation: key(text, "Shown with an example."),
});

const method = z.strictObject({
  params: key(params, "Its parameters, in order."),
  returns: key(typeSpec, "Left out, its result is ignored and written as null."),
  when: key(text, "When it may be called. `count.NAME` is the number of calls of NAME so far."),
});

const verdict = z.enum(["accepted", ...FAILING_VERDICTS]);

const order = z.enum(["exact", "unordered", "unordered-deep"]);

const compare = key(
  z.union([
    order,
    z.strictObject({
      tolerance: key(amount, "Numbers match when |actual − expected| ≤ tolerance × max(1, |expected|)."),
      absoluteTolerance: key(amount, "Numbers match when |actual − expected| ≤ this."),
      relativeTolerance: key(amount, "Numbers match when |actual − expected| ≤ this × |expected|."),
      order: key(order, "Whether the order of lists matters."),
      ignoreCase: key(flag, "In a text problem, A to Z match a to z."),
      exactSpace: key(flag, "In a text problem, spaces and line ends must match byte for byte."),
    }),
  ]),
  "How a result is compared with the expected one.",
);

const checkerArgs = key(z.array(text), "Further arguments for the checker.");

export const specSchema = z.strictObject({
  format: key(z.literal(SPEC_FORMAT), "The version of the spec format."),
  title: key(text, "The problem's name for people."),
  difficulty: key(z.enum(["easy", "medium", "hard"]), "How hard it is."),
  topics: key(z.array(text), "What it practises."),
  statement: key(text, "The task, in Markdown."),
  hints: key(z.array(text), "A first nudge, then stronger ones."),
  credit: key(text, "Who wrote the problem, and who holds the rights to it."),
  license: key(text, "The terms on which it may be used."),
  source: key(text, "Where it first appeared."),
  approaches: key(z.record(z.string(), text), "The method and trade-off of each bundled solution, by file name."),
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
  where: conditions,
  size: key(text, "An expression for a case's size. By default, the count of its elements."),
  compare,
  checker: key(
    z.union([text, z.array(text)]),
    "A program, by its path from the spec's folder, that exits with 42 for a right output and 43 for a wrong one.",
  ),
  checkerArgs,
  overrides: key(
    z.record(z.string(), z.strictObject({ compare, checkerArgs })),
    "Another `compare` or `checkerArgs` for a written case or a folder of them, by name.",
  ),
  limits: key(
    z.strictObject({
      time: key(text, "CPU time, such as 2s or 500ms."),
      memory: key(text, "Such as 256MB."),
      output: key(text, "Prints and output together, such as 16MB."),
    }),
    "Limits for each case.",
  ),
  groups: key(
    z.record(
      z.string(),
      z.strictObject({
        points: amount,
        upTo: key(z.record(z.string(), amount), "The largest value or length of each named param."),
        cases: key(z.array(text), "The written cases that it holds, by name or by folder."),
        needs: key(z.array(text), "The earlier groups that must pass too. Left out, all of them."),
        perCase: key(flag, "Each case that passes earns an equal share of the points."),
      }),
    ),
    "Partial credit. A case counts in the first group that holds it.",
  ),
  examples: key(z.array(caseSchema), "Cases that are shown with the statement and run first."),
  reference: key(text, "The file in solutions/<id>/ that gives generated cases their expected output."),
  expect: key(z.record(z.string(), z.union([verdict, z.array(verdict)])), "Solutions that are meant to fail, and how."),
});

export type Spec = z.output<typeof specSchema>;
