import {
  hasLength,
  hasNodes,
  isNumber,
  isRow,
  isText,
  isTree,
  type PastedType,
  takes,
} from "../signature/pasted-task.ts";
import { type Cursor, firstOf, peek, series, skip, take } from "./cursor.ts";
import { around, inside, type Quantity, quantity, type Site, sitesOf, type Term } from "./fact.ts";
import { paramNamed, sitesWhere, typeAt } from "./names.ts";
import { reference } from "./references.ts";

const plurals = (nouns: string): string => nouns.replace(/[^|]+/g, "$&s|$&");

const DETERMINERS = "all of|each of|both of|all|each|every|both|the|given|input|two|any";
const SCALARS = plurals("node's value|node value|value|element|integer|number|item|node|cell|key|digit");
const LETTERS = plurals("character|letter");
export const MEMBERS: string = `${SCALARS}|${LETTERS}|entries|entry|${plurals("string|word|pair|point|row|edge|interval")}`;

/** Nouns that stand for every param of a kind. */
const KINDS: [nouns: string, test: (type: PastedType, depth: number) => boolean][] = [
  [plurals("binary search tree|binary tree|n - ary tree|tree|bst|graph"), isTree],
  [plurals("linked - list|linked list|list"), (type) => hasNodes(type) && !(isTree(type) && takes(type, "sorted"))],
  [plurals("array|list"), (type, depth) => depth === 0 && isRow(type)],
  [plurals("string|word"), (type) => isText(type) && hasLength(type)],
  ["grid|matrix|board", (type, depth) => depth === 0 && isRow(type) && hasLength(type.items)],
];

function skipDeterminers(cursor: Cursor): void {
  while (!paramNamed(cursor.names, peek(cursor)?.text ?? "") && take(cursor, DETERMINERS));
}

const namedSites = (cursor: Cursor): Site[] | undefined => sitesOf(reference(cursor));

function owner(cursor: Cursor): Site[] | undefined {
  skipDeterminers(cursor);
  const withNoun = (): Site[] | undefined => {
    const sites = namedSites(cursor);
    take(cursor, "tree|array|linked list|list");
    return sites;
  };
  const ofKind =
    ([nouns, test]: (typeof KINDS)[number]) =>
    (): Site[] | undefined => {
      const sites = take(cursor, nouns) ? sitesWhere(cursor.names, test) : [];
      return sites.length > 0 ? (firstOf(cursor, namedSites) ?? sites) : undefined;
    };
  return firstOf(cursor, withNoun, ...KINDS.map(ofKind));
}

/** `of nums and the tree`. With nothing said, the one collection that there is. */
function owners(cursor: Cursor, noun: string): Site[] | undefined {
  if (take(cursor, "of|in")) return series(cursor, owner, ", and|and|,");
  if (noun.startsWith("node")) return sitesWhere(cursor.names, hasNodes);
  const sites = sitesWhere(cursor.names, (type, depth) => depth === 0 && hasLength(type));
  return sites.length === 1 ? sites : undefined;
}

function members(cursor: Cursor): Term[] | undefined {
  const noun = take(cursor, MEMBERS);
  if (!noun) return undefined;
  const named = firstOf(cursor, namedSites);
  const isScalar = `${SCALARS}|${LETTERS}`.split("|").includes(noun);
  return (named ?? owners(cursor, noun))?.map((site) => {
    const isMember = site.depth > 0 && (named !== undefined || !hasLength(typeAt(cursor.names, site)));
    let member = isMember || !hasLength(typeAt(cursor.names, site)) ? site : inside(site);
    // The elements of a list of pairs are the pairs, and those of a grid are its cells.
    const hasRecords =
      noun.startsWith("element") && [...cursor.names.columns.values()].some(({ name }) => name === site.name);
    while (isScalar && typeAt(cursor.names, member)?.items && !hasRecords) member = inside(member);
    const isLetter = LETTERS.split("|").includes(noun) && hasLength(typeAt(cursor.names, member));
    return quantity(isLetter ? inside(member) : member);
  });
}

function count(cursor: Cursor): Term[] | undefined {
  if (!take(cursor, "total number of|number of|count of")) return undefined;
  take(cursor, "the");
  const isDistinct = take(cursor, "unique|distinct|different");
  const noun = firstOf(cursor, () => {
    const word = take(cursor, MEMBERS);
    return word && !paramNamed(cursor.names, word) ? word : undefined;
  });
  const sites = noun ? owners(cursor, noun) : namedSites(cursor);
  if (!sites?.length) return undefined;
  const isFlat = (site: Site): boolean => !typeAt(cursor.names, inside(site))?.items;
  if (!sites.every((site) => isFlat(site) || !SCALARS.split("|").includes(noun ?? "?"))) return undefined;
  if (!isDistinct) return sites.map((site) => quantity(site, "length"));
  return sites.every((site) => site.depth === 0 && isFlat(site))
    ? sites.map(({ name }) => ({ kind: "code", source: `new Set(${name}).size`, names: [name] }))
    : undefined;
}

function length(cursor: Cursor): Term[] | undefined {
  if (!take(cursor, "length|lengths|size|sizes")) return undefined;
  return owners(cursor, "")?.map((site) => quantity(site, "length"));
}

/** The sum of a list's numbers, or of its items' lengths. */
export function sumOf({ names }: Cursor, term: Term): Term | undefined {
  if (term.kind !== "quantity" || term.column !== undefined) return undefined;
  if (term.measure === "length") return term.depth > 0 ? quantity(around(term), "total") : undefined;
  const list = { name: term.name, depth: 0 };
  if (!isRow(typeAt(names, list)) || !isNumber(typeAt(names, inside(list)))) return undefined;
  return { kind: "code", source: `${term.name}.reduce((sum, value) => sum + value, 0)`, names: [term.name] };
}

function sum(cursor: Cursor): Term[] | undefined {
  const isTotal = take(cursor, "total length of|total lengths of");
  if (!isTotal && !take(cursor, "total sum of|sum of")) return undefined;
  const [term, ...others] = subject(cursor) ?? [];
  const summed = isTotal && term ? { ...(term as Quantity), measure: "length" as const } : term;
  const total = summed && others.length === 0 ? sumOf(cursor, summed) : undefined;
  return total && [total];
}

/** What a sentence is about: a reference, or words such as "the number of nodes in the tree". */
export function subject(cursor: Cursor): Term[] | undefined {
  skipDeterminers(cursor);
  const alone = (): Term[] | undefined => {
    const terms = reference(cursor);
    // A param can be called `words` or `length`, and then "the words in ..." is still not that param.
    if (firstOf(cursor, () => (take(cursor, "of|in") ? owner(cursor) : undefined))) return undefined;
    skip(cursor, "array|string|list|tree|values");
    return terms;
  };
  const unowned = (): Term[] | undefined => {
    const terms = owner(cursor)?.map((site) => quantity(site));
    return take(cursor, "of|in") ? undefined : terms;
  };
  const terms = firstOf(cursor, alone, count, length, sum, unowned, members);
  return terms?.length ? terms : undefined;
}
