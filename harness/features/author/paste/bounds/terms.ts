import type { Quantity, Term } from "../constraints/fact.ts";

export type Interval = [low: number, high: number];

const ANYTHING: Interval = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

const PRECEDENCE: Record<string, number> = { "+": 1, "-": 1, "*": 2, "/": 2, "%": 2, negate: 3, "^": 4 };
const ARITHMETIC: Record<string, (...operands: number[]) => number> = {
  "+": (a = 0, b = 0) => a + b,
  "-": (a = 0, b = 0) => a - b,
  "*": (a = 0, b = 0) => a * b,
  "/": (a = 0, b = 0) => a / b,
  "%": (a = 0, b = 0) => a % b,
  "^": (a = 0, b = 0) => a ** b,
  negate: (a = 0) => -a,
  min: Math.min,
  max: Math.max,
  abs: Math.abs,
  floor: Math.floor,
  ceil: Math.ceil,
};

export const keyOf = ({ name, depth, column, measure }: Quantity): string => `${name} ${depth} ${column} ${measure}`;

/** Undefined if it depends on a param. */
export function constantOf(term: Term): number | undefined {
  if (term.kind !== "operation") return term.kind === "number" ? term.value : undefined;
  const operands = term.operands.map(constantOf);
  return operands.every((operand) => operand !== undefined) ? ARITHMETIC[term.operator]?.(...operands) : undefined;
}

/** The values of those terms that depend on no param. */
export const constantsIn = (terms: Term[]): number[] => terms.flatMap((term) => constantOf(term) ?? []);

/** An interval that holds every value of the term, though perhaps not the tightest. */
export function intervalOf(term: Term, known: (quantity: Quantity) => Interval): Interval {
  const value = constantOf(term);
  if (value !== undefined) return [value, value];
  if (term.kind !== "operation") return term.kind === "quantity" ? known(term) : ANYTHING;
  const [first = ANYTHING, second = [0], ...others] = term.operands.map((operand) => intervalOf(operand, known));
  const isMonotone =
    /^([-+*]|negate|min|max)$/.test(term.operator) || (/[/^]/.test(term.operator) && first[0] >= 0 && second[0] > 0);
  const isUnary = term.operands.length === 1;
  const corners = first.flatMap((a) =>
    second.map((b) => ARITHMETIC[term.operator]?.(...(isUnary ? [a] : [a, b])) ?? Number.NaN),
  );
  return isMonotone && others.length === 0 && !corners.some(Number.isNaN)
    ? [Math.min(...corners), Math.max(...corners)]
    : ANYTHING;
}

export function replaced(term: Term, replace: (quantity: Quantity) => Term): Term {
  if (term.kind === "quantity") return replace(term);
  return term.kind === "operation"
    ? { ...term, operands: term.operands.map((operand) => replaced(operand, replace)) }
    : term;
}

/** JavaScript, with `name` saying how each quantity is written. */
export function sourceOf(term: Term, name: (quantity: Quantity) => string, outer = 0): string {
  if (term.kind !== "operation") return term.kind === "quantity" ? name(term) : term.source;
  const { operator, operands } = term;
  const level = PRECEDENCE[operator];
  if (level === undefined) return `Math.${operator}(${operands.map((operand) => sourceOf(operand, name)).join(", ")})`;
  const [left, right] = operands.map((operand, at) => sourceOf(operand, name, level + (operator === "^" ? 1 : at)));
  // A spec reads `-10**9` as people mean it, but only where the base is one word.
  const negation =
    /^([\w.]+|[\w.]+\*\*[\w.]+|\(.*\))$/.test(left ?? "") && !/\)\*\*/.test(left ?? "") ? `-${left}` : `-(${left})`;
  const text =
    operator === "negate" ? negation : operator === "^" ? `${left}**${right}` : `${left} ${operator} ${right}`;
  return level < outer ? `(${text})` : text;
}
