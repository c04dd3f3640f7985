import type { Written } from "../../../../problem/spec/pasted/literal.ts";
import type { TypeOptions } from "../../../../problem/spec/type-schema.ts";
import { compare, constant, quantity } from "../constraints/fact.ts";
import { type Example, outputOf } from "../examples/example.ts";
import type { Clues } from "./clues.ts";
import { toParam } from "./complete-type.ts";
import { casesOf } from "./function-task.ts";
import type { PastedTask, PastedType } from "./pasted-task.ts";
import type { Declaration } from "./stub.ts";

const list = (keys: Partial<TypeOptions>): PastedType => ({ type: "linked-list", items: { type: "int" }, keys });
const valuesOf = (examples: Example[], name: string): Written[] =>
  examples.map(({ inputs }) => inputs.find((input) => input.name === name)?.value ?? null);
const functionIn = ({ declarations }: Clues): Declaration | undefined =>
  declarations.find(({ isConstructor }) => !isConstructor);

/** `head = [3,2,0], pos = 1`, where the function is given only the head. */
export function cycleTask(examples: Example[], clues: Clues): PastedTask | undefined {
  const [head, pos, ...others] = examples[0]?.inputs.map(({ name }) => name) ?? [];
  const stub = functionIn(clues);
  const isHidden = stub ? stub.params.length === 1 : /not (passed|given)/.test(clues.statement);
  if (
    !head ||
    !pos ||
    others.length > 0 ||
    !isHidden ||
    !/\bcycle\b/.test(clues.statement) ||
    !/linked.list/i.test(clues.statement)
  )
    return undefined;
  const places = valuesOf(examples, pos);
  const params = [
    toParam([head], list({ cycle: pos }), valuesOf(examples, head)),
    toParam([pos], { type: "int" }, places),
  ];
  const findsNode = examples.some(({ output }) => typeof output !== "boolean");
  const returns: PastedType = findsNode
    ? { type: "node", nullable: true, keys: { of: head, by: "index" } }
    : { type: "bool" };
  const outputs = findsNode ? places.map((place) => (place === -1 ? null : place)) : examples.map(outputOf);
  const place = quantity({ name: pos, depth: 0 });
  return {
    main: { name: stub?.name ?? clues.name, params, returns },
    cases: casesOf(examples, params, outputs),
    facts: [compare(constant(-1), "<=", place), compare(place, "<", quantity({ name: head, depth: 0 }, "length"))],
    covers: new RegExp(`\\b${pos} is (-1|used)|\\bis a cycle\\b`),
    notes: [],
  };
}

/** `listA`, `listB` and `skipA`: two lists that end with the same nodes, of which the first is to be found. */
export function sharedTailTask(examples: Example[], clues: Clues): PastedTask | undefined {
  const inputs = examples[0]?.inputs ?? [];
  const [first, second] = inputs.filter(({ value }) => Array.isArray(value)).map(({ name }) => name);
  const skip = inputs.find(({ name }) => name?.startsWith("skip"))?.name;
  if (!first || !second || !skip || !/intersect/i.test(clues.statement)) return undefined;
  const stub = functionIn(clues);
  const [firsts, skips] = [valuesOf(examples, first), valuesOf(examples, skip)];
  const params = [
    toParam([first], list({ called: stub?.params[0]?.name, unchanged: true }), firsts),
    toParam(
      [second],
      list({ called: stub?.params[1]?.name, unchanged: true, joins: first, at: skip }),
      valuesOf(examples, second),
    ),
    toParam([skip], { type: "int" }, skips),
  ];
  const outputs = skips.map((count, at) => (count === (firsts[at] as Written[] | null)?.length ? null : count));
  const derived = inputs.flatMap(({ name }) => (name && !params.some((param) => param.name === name) ? [name] : []));
  const place = quantity({ name: skip, depth: 0 });
  return {
    main: {
      name: stub?.name ?? clues.name,
      params,
      returns: { type: "node", nullable: true, keys: { of: first, by: "index" } },
    },
    cases: casesOf(examples, params, outputs),
    facts: [compare(constant(0), "<=", place), compare(place, "<=", quantity({ name: first, depth: 0 }, "length"))],
    covers: new RegExp(`\\b(${[skip, ...derived, "no cycles"].join("|")})\\b`),
    notes: [],
  };
}
