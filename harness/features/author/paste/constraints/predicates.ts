import { hasLength, isNumber, isText } from "../signature/pasted-task.ts";
import { limit, numberKind, numbersOf, type Predicate, permutation, range, size } from "./amounts.ts";
import { type Cursor, firstOf, peek, skip, take } from "./cursor.ts";
import { compare, constant, type Fact, quantity, refine, sitesOf, type Term } from "./fact.ts";
import { typeAt } from "./names.ts";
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
import { alphabet, choices } from "./values.ts";

const ORDERS = "strictly|nondecreasing|nonincreasing|increasing|decreasing|ascending|descending";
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

const nonEmpty: Property = (names, site) =>
  hasLength(typeAt(names, site)) ? [compare(constant(1), "<=", quantity(site, "length"))] : undefined;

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
