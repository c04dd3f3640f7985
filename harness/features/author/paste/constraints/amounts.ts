import { arithmetic } from "./arithmetic.ts";
import { related } from "./comparisons.ts";
import { type Cursor, firstOf, peek, skip, take } from "./cursor.ts";
import { compare, constant, type Fact, namesIn, operation, quantity, sitesOf, type Term } from "./fact.ts";
import { innermost, paramNamed } from "./names.ts";
import { distinct, forEach } from "./properties.ts";

/** Reads what a sentence says of its subjects, which are the terms. */
export type Predicate = (cursor: Cursor, terms: Term[]) => Fact[] | undefined;

const LIMITS: [phrases: string, operator: string][] = [
  ["at most|no more than|not more than|no greater than|not greater than|no larger than|up to|<=", "<="],
  ["less than or equal to|smaller than or equal to|not exceed|never exceed|won't exceed|doesn't exceed", "<="],
  ["at least|no less than|not less than|greater than or equal to|>=", ">="],
  ["less than|smaller than|fewer than|below|<", "<"],
  ["greater than|more than|larger than|>", ">"],
  ["not equal to|different from|not", "!="],
  ["equal to|equals|the same as|exactly", "=="],
];
const SIGNS: Record<string, string> = { positive: ">", nonnegative: ">=", negative: "<", nonzero: "!=" };

const relateAll = (terms: Term[], operator: string, others: Term[]): Fact[] =>
  terms.flatMap((term) => others.map((other) => related(term, operator, other)));

/** What is said of a list of numbers is said of each number. */
export function numbersOf({ names }: Cursor, terms: Term[]): Term[] {
  return terms.map((term) =>
    term.kind === "quantity" && term.measure === "value" ? quantity(innermost(names, term)) : term,
  );
}

function ends(cursor: Cursor): { low: Term[]; high: Term[]; operators: [string, string] } | undefined {
  const words = skip(cursor, "in|within|of|the|inclusive|range|interval|from|between");
  const opener = take(cursor, "[|(");
  const low = words.length > 0 ? arithmetic(cursor) : undefined;
  const high = low && take(cursor, opener ? ",|.." : "to|and|..|through") ? arithmetic(cursor) : undefined;
  const closer = opener && take(cursor, "]|)");
  if (!low || !high || (opener && !closer)) return undefined;
  return { low, high, operators: [opener === "(" ? ">" : ">=", closer === ")" ? "<" : "<="] };
}

export const range: Predicate = (cursor, terms) => {
  const found = ends(cursor);
  if (!found) return undefined;
  const numbers = numbersOf(cursor, terms);
  return [...relateAll(numbers, found.operators[0], found.low), ...relateAll(numbers, found.operators[1], found.high)];
};

export const limit: Predicate = (cursor, terms) => {
  const operator = LIMITS.find(([phrases]) => take(cursor, phrases))?.[1];
  const others = operator && arithmetic(cursor);
  return others ? relateAll(terms, operator, others) : undefined;
};

export const permutation: Predicate = (cursor, terms) => {
  if (!take(cursor, "permutation of")) return undefined;
  skip(cursor, "all|the|integers|numbers");
  const found = firstOf(cursor, () => {
    cursor.at -= peek(cursor, -1)?.text === "of" ? 1 : 0;
    return ends(cursor);
  });
  const [low, high] = [found?.low[0], found?.high[0]];
  const noRepeats = forEach(cursor.names, sitesOf(terms), distinct);
  if (low?.kind !== "number" || !high || !noRepeats || found?.operators.join() !== ">=,<=") return undefined;
  const [minuend, one] = high.kind === "operation" && high.operator === "-" ? high.operands : [];
  const fromZero = minuend && one?.kind === "number" && one.value === 1 ? minuend : operation("+", high, constant(1));
  const count = [fromZero, high][low.value];
  const numbers = numbersOf(cursor, terms);
  const lengths = (sitesOf(terms) ?? []).map((site) => quantity(site, "length"));
  if (!count) return undefined;
  const bounds = [...relateAll(numbers, ">=", [low]), ...relateAll(numbers, "<=", [high])];
  return [...noRepeats, ...bounds, ...relateAll(lengths, "==", [count])];
};

export const numberKind: Predicate = (cursor, terms) => {
  const word = take(cursor, `${Object.keys(SIGNS).join("|")}|even|odd|divisible by|multiple of`);
  const numbers = numbersOf(cursor, terms);
  if (!word) return undefined;
  if (SIGNS[word]) return relateAll(numbers, SIGNS[word], [constant(0)]);
  const divisor = word.includes(" ") ? arithmetic(cursor)?.[0] : constant(2);
  return (
    divisor && numbers.map((term) => compare(operation("%", term, divisor), word === "odd" ? "!=" : "==", constant(0)))
  );
};

/** "is n", of a length. */
export const size: Predicate = (cursor, terms) => {
  take(cursor, "in the");
  const others = terms.every((term) => term.kind === "quantity" && term.measure === "length")
    ? arithmetic(cursor)
    : undefined;
  const isName = (name: string): boolean => name.length <= 2 || paramNamed(cursor.names, name) !== undefined;
  return others?.flatMap(namesIn).every(isName) ? relateAll(terms, "==", others) : undefined;
};
