import * as z from "zod/mini";
import { FAILING_VERDICTS } from "../model/verdict.ts";
import { amount, flag, key, text } from "./schema-parts.ts";
import { taskKeys } from "./task-schema.ts";

export const SPEC_FORMAT = 1;

const conditions = key(z.union([text, z.array(text)]), "One or more conditions on the params together.");

export const caseSchema = z.strictObject({
  format: key(z.literal(SPEC_FORMAT), "The version of the case format."),
  name: key(text, "What reports call this case."),
  input: z.unknown(),
  output: key(z.unknown(), "Left out, the reference is asked."),
  throws: key(flag, "true, in place of `output`, when the function has to throw."),
  explanation: key(text, "Shown with an example."),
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

const checkerArgs = key(z.array(text), "Further arguments for the checker or the interactor.");

export const specSchema = z.strictObject({
  format: key(z.literal(SPEC_FORMAT), "The version of the spec format."),
  title: key(text, "The problem's name for people."),
  difficulty: key(z.enum(["easy", "medium", "hard"]), "How hard it is."),
  topics: key(z.array(text), "What it practises."),
  statement: key(text, "The task, in Markdown."),
  hints: key(z.array(text), "A first nudge, then stronger ones."),
  constraints: key(z.array(text), "The constraints as readers are shown them, in place of those made from the params."),
  editorial: key(text, "In Markdown: the idea, why it is right, its cost, and the usual mistakes."),
  aliases: key(z.array(text), "Other names that commands take for it, such as LeetCode's slug and number."),
  target: key(
    z.strictObject({
      time: key(text, "Such as n log n."),
      memory: key(text, "Beyond the input and the result, such as 1."),
    }),
    "The growth that an interviewer would ask for, where n is the size of a case.",
  ),
  credit: key(text, "Who wrote the problem, and who holds the rights to it."),
  license: key(text, "The terms on which it may be used."),
  source: key(text, "Where it first appeared."),
  approaches: key(z.record(z.string(), text), "The method and trade-off of each bundled solution, by file name."),
  ...taskKeys,
  mayThrow: key(z.array(text), "The methods of a class whose exception is a result, after which the calls go on."),
  where: conditions,
  size: key(text, "An expression for a case's size. By default, the count of its elements."),
  compare,
  loose: key(
    flag,
    "A returned value counts by its truth where a boolean is expected, and digits count as their number.",
  ),
  checker: key(
    z.union([text, z.array(text)]),
    "A program, by its path from the spec's folder, that exits with 42 for a right output and 43 for a wrong one.",
  ),
  interactor: key(
    text,
    "A program, by its path from the spec's folder, that talks with the solution and exits with 42 or 43.",
  ),
  checkerArgs,
  overrides: key(
    z.record(z.string(), z.strictObject({ compare, checkerArgs })),
    "Another `compare` or `checkerArgs` for a written case or a folder of them, by name.",
  ),
  limits: key(
    z.strictObject({
      time: key(text, "CPU time, such as 2s or 500ms."),
      timeIn: key(z.record(z.string(), text), "CPU time by language, in place of `time` and the language's factor."),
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
  referenceWhere: key(text, "A condition on the params: the inputs that a slow reference is asked about."),
  generate: key(
    flag,
    "Generate cases even where the reference is absent or too slow. They check time, memory and crashes.",
  ),
  unresolved: key(
    z.array(text),
    "Constraints that the spec does not enforce, so that a generated input may break them.",
  ),
  expect: key(z.record(z.string(), z.union([verdict, z.array(verdict)])), "Solutions that are meant to fail, and how."),
});

export type Spec = z.output<typeof specSchema>;
