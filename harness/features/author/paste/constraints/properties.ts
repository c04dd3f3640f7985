import { hasLength, hasNodes, isRow, isText, isTree } from "../signature/pasted-task.ts";
import { around, type Fact, inside, optional, refine, type Site } from "./fact.ts";
import { innermost, type Names, typeAt } from "./names.ts";

/** What a word such as "sorted" says of a collection. Undefined where that cannot be told or written. */
export type Property = (names: Names, site: Site) => Fact[] | undefined;

export const distinct: Property = (names, site) =>
  hasLength(typeAt(names, site)) ? [refine(site, { distinct: true })] : undefined;

/** In a grid, values may be unique in each row or in all of it. The second is taken unless an example says no. */
export const distinctCells: Property = (names, site) => {
  if (!isRow(typeAt(names, inside(site)))) return distinct(names, site);
  const where = "new Set(it.flat()).size === it.flat().length";
  return [refine(inside(site), { distinct: true }), optional(refine(site, { where }))];
};

/** Of members: no two are alike. */
export const unique: Property = (names, site) => {
  if (site.column === undefined && site.depth === 2 && isRow(typeAt(names, around(site))))
    return distinctCells(names, around(around(site)));
  if (site.column === undefined) return distinct(names, site.depth === 0 ? site : around(site));
  const where = `new Set(it.map((row) => row[${site.column}])).size === it.length`;
  return site.depth < 2 ? undefined : [refine(around(around(site)), { where })];
};

/** `words` are those that describe the order, such as "strictly increasing". */
export function ordered(words: string): Property {
  return (names, given) => {
    const site = hasLength(typeAt(names, given)) || given.depth === 0 ? given : around(given);
    const type = typeAt(names, site);
    // A sorted matrix or a sorted `words[i]` can mean several things.
    if (!hasLength(type) || isTree(type) || given.column || (isText(type) && site.depth > 0)) return undefined;
    const list = given.column === 0 ? around(site) : site;
    if (list.depth < 0 || (type?.items?.items && !/\bby\b/.test(words))) return undefined;
    const isStrict = /strictly/.test(words);
    if (/(?<!non-?)decreasing|descending|non-?increasing/.test(words)) {
      const where = `it.every((value, i) => i === 0 || it[i - 1] ${isStrict ? ">" : ">="} value)`;
      return isRow(type) && !hasLength(type?.items) && list === site ? [refine(site, { where })] : undefined;
    }
    const noRepeats = refine(list, { distinct: true });
    if (isStrict && list !== site) return undefined;
    // "Increasing" may or may not allow repeats, so there are none unless an example has some.
    return [
      refine(list, { sorted: true }),
      ...(isStrict ? [noRepeats] : /increasing/.test(words) ? [optional(noRepeats)] : []),
    ];
  };
}

export const searchTree: Property = (names, site) =>
  isTree(typeAt(names, site))
    ? [refine(site, { sorted: true }), optional(refine(site, { distinct: true }))]
    : undefined;

export const rotated: Property = (names, site) => {
  const type = typeAt(names, site);
  return isRow(type) && !hasLength(type?.items) ? [refine(site, { rotated: true })] : undefined;
};

export const binary: Property = (names, start) => {
  const site = innermost(names, start);
  return [refine(site, isText(typeAt(names, site)) ? { alphabet: "01" } : { oneOf: [0, 1] })];
};

export const noLeadingZero: Property = (names, site) => {
  const type = typeAt(names, site);
  // A linked list may hold its digits from either end.
  if (!hasLength(type) || hasNodes(type) || hasLength(type?.items)) return undefined;
  return [refine(site, { where: `it.length < 2 || it[0] !== ${isText(type) ? '"0"' : "0"}` })];
};

/** All the facts, or none if the property does not fit some site. */
export function forEach(names: Names, sites: Site[] | undefined, property: Property): Fact[] | undefined {
  const found = sites?.map((site) => property(names, site));
  return found?.length && found.every((facts) => facts !== undefined) ? found.flat() : undefined;
}
