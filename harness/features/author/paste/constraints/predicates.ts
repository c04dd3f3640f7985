import { hasLength, isNumber, isText } from "../signature/pasted-task.ts";
import { arithmetic } from "./arithmetic.ts";
import { related } from "./comparisons.ts";
import { type Cursor, firstOf, peek, skip, take } from "./cursor.ts";
import { compare, constant, type Fact, inside, namesIn, operation, quantity, refine, type Term } from "./fact.ts";
import { paramNamed, typeAt } from "./names.ts";
import {
  binary,
  distinct,
  distinctCells,
  forEach,
  noLeadingZero,
  ordered,
  type Property,
  rotated,
  searchTree,
  unique,
} from "./properties.ts";
import { reference } from "./references.ts";
import { MEMBERS } from "./subjects.ts";
import { alphabet, choices, sitesOf } from "./values.ts";

type Predicate = (cursor: Cursor, terms: Term[]) => Fact[] | undefined;

const ORDERS = "strictly|nondecreasing|nonincreasing|increasing|decreasing|ascending|descending";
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

const each = (terms: Term[], operator: string, others: Term[] | undefined): Fact[] | undefined =>
  others && terms.flatMap((term) => others.map((other) => related(term, operator, other)));

/** What is said of a list of numbers is said of each number. */
function numbersOf({ names }: Cursor, terms: Term[]): Term[] {
  return terms.map((term) => {
    let inner = term;
    while (inner.kind === "quantity" && inner.measure === "value" && typeAt(names, inner)?.items)
      inner = quantity(inside(inner));
    return inner;
  });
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

const range: Predicate = (cursor, terms) => {
  const found = ends(cursor);
  const numbers = numbersOf(cursor, terms);
  return (
    found && [
      ...(each(numbers, found.operators[0], found.low) ?? []),
      ...(each(numbers, found.operators[1], found.high) ?? []),
    ]
  );
};

const limit: Predicate = (cursor, terms) => {
  const operator = LIMITS.find(([phrases]) => take(cursor, phrases))?.[1];
  return operator ? each(terms, operator, arithmetic(cursor)) : undefined;
};

const permutation: Predicate = (cursor, terms) => {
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
  return (
    count &&
    [noRepeats, each(numbers, ">=", [low]), each(numbers, "<=", [high]), each(lengths, "==", [count])].flatMap(
      (facts) => facts ?? [],
    )
  );
};

const order: Predicate = (cursor, terms) => {
  const words = skip(cursor, `sorted|ordered|in an|in a|in|${ORDERS}|order`);
  if (!words.some((word) => /sorted|ing$/.test(word))) return undefined;
  if (take(cursor, "by")) {
    const [key] = reference(cursor) ?? [];
    if (key?.kind !== "quantity" || key.column !== 0) return undefined;
    words.push("by", ...skip(cursor, `in an|in a|in|${ORDERS}|order`));
  }
  return forEach(cursor.names, sitesOf(terms), ordered(words.join(" ")));
};

const byWord =
  (phrases: string, property: Property): Predicate =>
  (cursor, terms) =>
    take(cursor, phrases) ? forEach(cursor.names, sitesOf(terms), property) : undefined;

const rotation: Predicate = (cursor, terms) => {
  const facts = byWord("possibly rotated|possibly left rotated|rotated", rotated)(cursor, terms);
  // However far it is turned, "between 1 and n times" or "at some pivot" allows every rotation.
  take(cursor, "between 1 and n times|at an unknown pivot|at some pivot|at a pivot");
  return facts;
};

const numberKind: Predicate = (cursor, terms) => {
  const word = take(cursor, `${Object.keys(SIGNS).join("|")}|even|odd|divisible by|multiple of`);
  const numbers = numbersOf(cursor, terms);
  if (!word) return undefined;
  if (SIGNS[word]) return each(numbers, SIGNS[word], [constant(0)]);
  const divisor = word.includes(" ") ? arithmetic(cursor)?.[0] : constant(2);
  return (
    divisor && numbers.map((term) => compare(operation("%", term, divisor), word === "odd" ? "!=" : "==", constant(0)))
  );
};

const nonEmpty: Property = (names, site) =>
  hasLength(typeAt(names, site)) ? [compare(constant(1), "<=", quantity(site, "length"))] : undefined;

/** "is n", of a length. */
const size: Predicate = (cursor, terms) => {
  take(cursor, "in the");
  const others = terms.every((term) => term.kind === "quantity" && term.measure === "length")
    ? arithmetic(cursor)
    : undefined;
  const isName = (name: string): boolean => name.length <= 2 || paramNamed(cursor.names, name) !== undefined;
  return others?.flatMap(namesIn).every(isName) ? each(terms, "==", others) : undefined;
};

/** "is a letter" also says that a string has one character. */
const character: Predicate = (cursor, terms) => {
  const facts = alphabet(cursor, terms);
  const isPlural = /s$/.test(peek(cursor, -1)?.text ?? "");
  const strings = (sitesOf(terms) ?? []).filter(
    (site) => isText(typeAt(cursor.names, site)) && hasLength(typeAt(cursor.names, site)),
  );
  return (
    facts && [
      ...facts,
      ...(isPlural ? [] : strings.map((site) => compare(quantity(site, "length"), "==", constant(1)))),
    ]
  );
};

const options: Predicate = (cursor, terms) => {
  const facts = choices(cursor, terms);
  return take(cursor, ", or|or|,|to") ? undefined : facts;
};

/** A noun that only repeats the type: "an integer", "strings". */
const typeNoun: Predicate = (cursor, terms) => {
  const isNumeric = numbersOf(cursor, terms).every(
    (term) => term.kind !== "quantity" || term.measure !== "value" || isNumber(typeAt(cursor.names, term)),
  );
  const numbers = isNumeric ? "|integers|integer|numbers|number|values|elements" : "";
  return take(cursor, `arrays|array|lists|list|strings|string|sequence|matrix${numbers}`) ? [] : undefined;
};

const QUALITIES: Predicate[] = [
  byWord("pairwise distinct|unique|distinct|different from each other", unique),
  byWord("valid binary search tree|binary search trees|binary search tree|valid bst|bst", searchTree),
  byWord("binary string|binary strings|binary array|binary matrix", binary),
  byWord("nonempty|not empty", nonEmpty),
  permutation,
  order,
  rotation,
  numberKind,
];

/** What follows "is" or "are". */
const description: Predicate = (cursor, terms) => {
  skip(cursor, "guaranteed to be|always|all|also|either|one of|an|a|only");
  const rules = [...QUALITIES, range, limit, options, character, size, typeNoun];
  return firstOf(cursor, ...rules.map((rule) => () => rule(cursor, terms)));
};

/** What follows "contains" or "consists of". */
const contents: Predicate = (cursor, terms) => {
  skip(cursor, "only|of|entirely|solely|just");
  const { names } = cursor;
  const sites = sitesOf(terms);
  const counted = (): Fact[] | undefined => {
    const lengths = sites?.map((site) => quantity(site, "length")) ?? [];
    const facts = firstOf(
      cursor,
      () => range(cursor, lengths),
      () => limit(cursor, lengths),
    );
    const noun = take(cursor, "nodes|node|elements|element|characters|character|items|item");
    return noun && sites?.every((site) => !hasLength(typeAt(names, site)?.items)) ? facts : undefined;
  };
  const sameLength = (): Fact[] | undefined => {
    const [first, ...others] = sites ?? [];
    if (!first || !take(cursor, "the same length|the same size|equal lengths|equal length")) return undefined;
    if (others.length > 0)
      return others.map((site) => compare(quantity(first, "length"), "==", quantity(site, "length")));
    return [refine({ ...first, depth: Math.max(0, first.depth - 1) }, { rectangular: true })];
  };
  const noRepeats = (): Fact[] | undefined => {
    if (!take(cursor, "unique|distinct|no duplicates|no duplicate|no repeated")) return undefined;
    const noun = take(cursor, MEMBERS);
    const letters = noun ? [] : (firstOf(cursor, () => alphabet(cursor, terms)) ?? []);
    return forEach(names, sites, /^(integer|number|value|element)/.test(noun ?? "") ? distinctCells : distinct)?.concat(
      letters,
    );
  };
  const zeros = (): Fact[] | undefined => byWord("no leading zeros|no leading zeroes", noLeadingZero)(cursor, terms);
  const numbers = (): Fact[] | undefined =>
    sites?.every((site) => !isText(typeAt(names, site))) ? description(cursor, terms) : undefined;
  return firstOf(cursor, noRepeats, zeros, counted, sameLength, () => alphabet(cursor, terms), numbers);
};

const absence: Predicate = (cursor, terms) => {
  if (!take(cursor, "not contain|not have|doesn't contain|don't contain|without")) return undefined;
  take(cursor, "any");
  if (take(cursor, "duplicates|duplicate values|duplicate elements"))
    return forEach(cursor.names, sitesOf(terms), distinct);
  const facts = byWord("leading zeros|leading zeroes|leading zero|leading 0 's", noLeadingZero)(cursor, terms);
  if (take(cursor, ", except|except")) skip(cursor, "for|the|number|zero|0|itself");
  return facts;
};

/** A verb and what follows it. After the first, the verb may be left out: "is sorted and rotated". */
export function predicate(cursor: Cursor, terms: Term[], isFirst: boolean): Fact[] | undefined {
  // "May contain" allows something, and so promises nothing.
  if (!isFirst && take(cursor, "may contain|may have|can contain")) {
    return take(cursor, "leading zeros|leading zeroes|leading zero ( s )|duplicates") ? [] : undefined;
  }
  skip(cursor, "is guaranteed to|are guaranteed to|will|must|does|do|can|only|always|both|all|each");
  const holds =
    "consists|consist|contains|contain|has|have|is made up|are made up|is made|is composed|are composed|is comprised";
  return firstOf(
    cursor,
    () => (take(cursor, holds) ? contents(cursor, terms) : undefined),
    () => absence(cursor, terms),
    () => (take(cursor, "is|are|be|lies|lie|ranges|range") || !isFirst ? description(cursor, terms) : undefined),
    () => limit(cursor, terms),
    () => (take(cursor, "in") ? choices(cursor, peek(cursor)?.text === "{" ? terms : [constant(0)]) : undefined),
    () => range(cursor, terms),
  );
}
