import {
  type Comparison,
  constant,
  type Fact,
  inside,
  namesIn,
  quantitiesIn,
  quantity,
  type Refinement,
  type Term,
} from "../constraints/fact.ts";
import { isNumber, type PastedTask, type Signature, takes } from "../signature/pasted-task.ts";
import { define, isUnknown, makeRectangular, nameLength, resolved } from "./dimensions.ts";
import { type Draft, draftAt, openScope, type Scope } from "./draft.ts";
import { placeAll } from "./inequalities.ts";
import { constantOf } from "./terms.ts";

/** A task with its facts worked into the types. */
export interface Constrained {
  main: Scope;
  methods: Map<string, Scope>;
  mostCalls?: Term | undefined;
  /** The facts that found no place. */
  unused: Set<Fact>;
}

function refineDraft(draft: Draft, { where, alphabet, oneOf, rectangular: _, ...flags }: Refinement): boolean {
  if (
    (alphabet && !takes(draft, "alphabet")) ||
    Object.keys(flags).some((key) => !takes(draft, key === "rotated" ? "sorted" : key))
  )
    return false;
  Object.assign(draft, flags);
  if (where) draft.where.push(where);
  if (alphabet)
    draft.alphabet = [...alphabet].filter((character) => draft.alphabet?.includes(character) ?? true).join("");
  if (oneOf) draft.oneOf = oneOf.filter((value) => draft.oneOf?.includes(value) ?? true);
  return true;
}

function applyRefinement(scope: Scope, { site, refinement }: Extract<Fact, { kind: "refinement" }>): boolean {
  const draft = draftAt(scope, site);
  if (!draft || !scope.params.has(site.name)) return false;
  if (refinement.rectangular) {
    if (takes(draft.items, "length")) makeRectangular(scope, quantity(inside(site), "length"));
    return takes(draft.items, "length");
  }
  // A column's alphabet is given to them all, which can only narrow the others.
  if (site.column === undefined || refinement.alphabet) return refineDraft(draft, refinement);
  const row = draftAt(scope, { ...site, depth: site.depth - 1 }) as Draft;
  if (!refinement.oneOf?.every((value) => typeof value === "number")) return false;
  row.where.push(`${JSON.stringify(refinement.oneOf)}.includes(it[${site.column}])`);
  row.columns[site.column] = {
    low: [constant(Math.min(...refinement.oneOf))],
    high: [constant(Math.max(...refinement.oneOf))],
  };
  return true;
}

/** Returns the facts that were used. */
function applyTo(scope: Scope, { name }: Signature, all: Fact[], task: PastedTask): Fact[] {
  const elsewhere = (task.methods ?? [])
    .flatMap(({ params }) => params.map((param) => param.name))
    .filter((other) => isUnknown(scope, other));
  const sides = (fact: Comparison): Term[] => [fact.left, fact.right];
  const isForOther = (fact: Fact): boolean =>
    (fact.kind === "comparison"
      ? sides(fact).flatMap(quantitiesIn)
      : fact.kind === "refinement"
        ? [fact.site]
        : []
    ).some((site) => (site.method ?? name) !== name || elsewhere.includes(site.name));
  const facts = all.filter((fact) => !isForOther(fact));
  const comparisons = facts.filter((fact) => fact.kind === "comparison");
  // `a.length == m + n` can be a definition only once m or n is known, so there is a second round.
  const isFixed = (fact: Comparison): number => Number(sides(fact).some((side) => constantOf(side) !== undefined));
  const equations = comparisons.filter(({ operator }) => operator === "==").sort((a, b) => isFixed(b) - isFixed(a));
  const waiting: Fact[] = equations.filter((fact) => !define(scope, fact)).filter((fact) => !define(scope, fact));
  const defined = equations.filter((fact) => !waiting.includes(fact));
  const refined = facts.filter((fact) => fact.kind === "refinement" && applyRefinement(scope, fact));
  const rest = comparisons.filter((fact) => !defined.includes(fact));
  for (const inner of scope.isFunction ? rest.map((fact) => sides(fact).flatMap(quantitiesIn)) : []) {
    const lengths = inner.filter(
      ({ name, depth, measure }) =>
        measure === "length" && depth === 0 && inner.some((other) => other.name === name && other.depth > 0),
    );
    for (const length of lengths) nameLength(scope, length);
  }
  const origins = new Map<Comparison, Fact>();
  const settled: Fact[] = [];
  for (const fact of rest) {
    const [left, right] = sides(fact).map((side) => resolved(scope, side)) as [Term, Term];
    const names = [left, right].flatMap(namesIn);
    const canCompare = (draft: Draft | undefined): boolean =>
      isNumber(draft) || (fact.operator === "!=" && draft !== undefined && !draft.items);
    const areComparable = [left, right]
      .flatMap(quantitiesIn)
      .every((inner) => inner.measure !== "value" || canCompare(draftAt(scope, inner)));
    const [a, b] = [constantOf(left), constantOf(right)];
    if (a !== undefined && b !== undefined) {
      if ({ "<": a < b, "<=": a <= b, "==": a === b, "!=": a !== b }[fact.operator]) settled.push(fact);
    } else if (
      areComparable &&
      names.some((own) => scope.params.has(own)) &&
      !names.some((other) => isUnknown(scope, other))
    )
      origins.set({ ...fact, left, right }, fact);
  }
  for (const failed of placeAll(scope, [...origins.keys()])) origins.delete(failed);
  return [...defined, ...refined, ...settled, ...origins.values()];
}

export function constrain(task: PastedTask, facts: Fact[]): Constrained {
  const main = openScope(task.main.params, !task.methods);
  const used = applyTo(main, task.main, facts, task);
  const methods = new Map<string, Scope>();
  for (const method of task.methods ?? []) {
    const scope = openScope(method.params, false, main);
    const own = facts.flatMap((fact) => (fact.kind === "when" && fact.method === method.name ? [fact] : []));
    scope.conditions.push(...own.map(({ condition }) => condition));
    used.push(...own, ...applyTo(scope, method, facts, task));
    methods.set(method.name, scope);
  }
  const limits = facts.filter((fact) => fact.kind === "calls");
  const [mostCalls] = limits.map(({ most }) => most).sort((a, b) => (constantOf(a) ?? 0) - (constantOf(b) ?? 0));
  return {
    main,
    methods,
    mostCalls,
    unused: new Set(facts.filter((fact) => fact.kind !== "calls" && !used.includes(fact))),
  };
}
