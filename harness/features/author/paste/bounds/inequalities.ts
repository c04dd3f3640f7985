import {
  type Comparison,
  constant,
  namesIn,
  operation,
  type Quantity,
  quantitiesIn,
  type Term,
} from "../constraints/fact.ts";
import { isWhole } from "../signature/pasted-task.ts";
import { addCondition } from "./conditions.ts";
import { type Bounds, boundsAt, type Draft, draftAt, isSingle, type Scope } from "./draft.ts";
import { constantOf, constantsIn, type Interval, intervalOf } from "./terms.ts";

type End = "low" | "high";

/** From its constant bounds alone. */
export function knownInterval(scope: Scope, inner: Quantity): Interval {
  const { low = [], high = [] } = boundsAt(scope, inner) ?? {};
  const isCount = inner.measure !== "value" || draftAt(scope, inner)?.isHidden;
  return [Math.max(isCount ? 0 : Number.NEGATIVE_INFINITY, ...constantsIn(low)), Math.min(...constantsIn(high))];
}

function termsOf(draft: Draft | undefined): Term[] {
  if (!draft) return [];
  const all = [draft.value, draft.length, draft.total, ...draft.columns.filter(Boolean)];
  return [
    ...all.flatMap(({ low, high, exact }) => [...low, ...high, ...(exact ? [exact] : [])]),
    ...termsOf(draft.items),
  ];
}

function needs(scope: Scope, name: string, other: string, seen = new Set<string>()): boolean {
  if (name === other || seen.has(name)) return name === other;
  seen.add(name);
  return termsOf(scope.params.get(name))
    .flatMap(namesIn)
    .some((next) => needs(scope, next, other, seen));
}

/** What is made later takes the bound: an item before a number, and a number before a length. */
function rank(scope: Scope, term: Term): number {
  if (term.kind !== "quantity") return 0;
  const isLength = term.measure !== "value" || draftAt(scope, term)?.isHidden;
  return (
    (term.depth > 0 ? 3 : isLength ? 1 : 2) + [...scope.params.keys()].indexOf(term.name) / (scope.params.size + 1)
  );
}

/** The inclusive bound that a strict one amounts to. */
function stepped(bound: Term, end: End, isInteger: boolean): Term {
  const value = constantOf(bound);
  const step = isInteger ? 1 : 1e-5;
  if (isInteger && value !== undefined && (Math.abs(value) < 1000 || bound.kind === "number"))
    return constant(end === "low" ? Math.floor(value) + 1 : Math.ceil(value) - 1);
  return operation(end === "low" ? "+" : "-", bound, constant(step));
}

function tryBound(scope: Scope, target: Term, end: End, bound: Term, isStrict: boolean): boolean {
  if (target.kind !== "quantity" || !scope.params.has(target.name)) return false;
  const bounds = boundsAt(scope, target);
  const isReady = quantitiesIn(bound).every((inner) => isSingle(scope, inner));
  if (!bounds || !isReady || namesIn(bound).some((name) => needs(scope, name, target.name))) return false;
  const isInteger = target.measure !== "value" || isWhole(draftAt(scope, target));
  bounds[end].push(isStrict ? stepped(bound, end, isInteger) : bound);
  return true;
}

/** `m * n <= 10^5` bounds each length too, where nothing else does. */
function boundParts(scope: Scope, sum: Term, most: Term): void {
  if (sum.kind !== "operation" || !/^[+*]$/.test(sum.operator) || constantOf(most) === undefined) return;
  for (const part of sum.operands) {
    const bounds: Bounds | undefined = part.kind === "quantity" ? boundsAt(scope, part) : undefined;
    if (bounds?.high.length === 0 && knownInterval(scope, part as Quantity)[0] >= 0)
      tryBound(scope, part, "high", most, false);
  }
}

function place(scope: Scope, fact: Comparison): boolean {
  const { left, right, operator } = fact;
  const interval = (term: Term): Interval => intervalOf(term, (inner) => knownInterval(scope, inner));
  const [highest, lowest] = [interval(left)[1], interval(right)[0]];
  const isBare = [left, right].some((side) => side.kind === "quantity");
  const isFixed = [left, right].some((side) => constantOf(side) !== undefined);
  const isImplied = operator === "<" ? highest < lowest : operator === "<=" && highest <= lowest;
  if (isImplied && !(isBare && isFixed)) return true;
  const ways = [[left, "high", right] as const, [right, "low", left] as const].sort(
    ([a], [b]) => rank(scope, b) - rank(scope, a),
  );
  const isPlaced = ways.some(([target, end, bound]) => {
    if (operator === "!=" || !tryBound(scope, target, end, bound, operator === "<")) return false;
    return operator !== "==" || tryBound(scope, target, end === "low" ? "high" : "low", bound, false);
  });
  if (isPlaced || isImplied) return true;
  if (operator.startsWith("<")) boundParts(scope, left, right);
  return addCondition(scope, fact);
}

/** Turns each comparison into a bound on one of its sides, or else a condition. Returns those that could be neither. */
export function placeAll(scope: Scope, facts: Comparison[]): Comparison[] {
  const priority = ({ left, right }: Comparison): number => {
    const isFixed = constantOf(left) !== undefined || constantOf(right) !== undefined;
    const best = Math.floor(Math.max(rank(scope, left), rank(scope, right)));
    return isFixed && best > 0 ? 9 : best;
  };
  return facts.toSorted((a, b) => priority(b) - priority(a)).filter((fact) => !place(scope, fact));
}
