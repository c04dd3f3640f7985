import {
  hasLength,
  hasNodes,
  isNumber,
  isRow,
  isTree,
  type PastedParam,
  type PastedTask,
  samplesInside,
} from "../signature/pasted-task.ts";
import {
  type Clause,
  compare,
  constant,
  type Fact,
  inside,
  operation,
  optional,
  quantity,
  refine,
  type Site,
  type Term,
} from "./fact.ts";
import { innermost, type Names, paramNamed, sitesWhere, typeAt } from "./names.ts";
import { restorePowers } from "./powers.ts";
import {
  GIVEN,
  IS_ABOUT_SOLVER,
  NOT_A_PROMISE,
  OPENS_DESCRIPTION,
  PROMISE,
  STRUCTURE,
  TASK_VERB,
  TERMS_OF_GIVEN,
} from "./promise-words.ts";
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
} from "./properties.ts";
import { readSentence } from "./sentence.ts";

const PROMISED = "a promise in the statement";

const atLeast =
  (least: number): Property =>
  (names, start) => {
    const site = innermost(names, start);
    return isNumber(typeAt(names, site)) ? [compare(constant(least), "<=", quantity(site))] : undefined;
  };

/** Of a list of lists, "sorted" is said of each linked list, or of the rows by their first column. */
const sortedAs =
  (phrase: string): Property =>
  (names, site) => {
    if (hasNodes(typeAt(names, inside(site)))) return ordered(phrase)(names, inside(site));
    return ordered(phrase.replace(/\bby\b(?! (their )?start)/, ""))(names, site);
  };

/** Words that describe an input, each with what it means. `isHint` marks those that constraints always repeat. */
const ADJECTIVES: { word: RegExp; meaning: (phrase: string) => Property; isHint?: boolean }[] = [
  { word: /binary search trees?|\bBSTs?\b/i, meaning: () => searchTree },
  { word: /\bsorted\b|\b(in|de)creasing\b|\b(a|de)scending\b/i, meaning: sortedAs },
  { word: /\brotat(ed|ion)\b/i, meaning: () => rotated },
  {
    word: /\b(distinct|unique)\b|\b(no|without) duplicates?\b/i,
    meaning: (phrase) =>
      /\b(distinct|unique) (\w+ )?(integers|numbers|values)/.test(phrase) ? distinctCells : distinct,
  },
  { word: /\bbinary (array|string|matrix|grid)/i, meaning: () => binary },
  { word: /\b(no|not (contain|have)( any)?|without) leading (zero|0)/i, meaning: () => noLeadingZero },
  { word: /\bpositive\b/i, meaning: () => atLeast(1), isHint: true },
  { word: /\bnon-?negative\b/i, meaning: () => atLeast(0), isHint: true },
];

function paramsIn(names: Names, text: string): PastedParam[] {
  const words = text.match(/\b(?!a [a-z]{3}|a \d)\w+/g) ?? [];
  return [...new Set(words.flatMap((word) => paramNamed(names, word) ?? []))];
}

/** The params that a phrase describes: those that it names, or else all that the property fits, if that is clear. */
function described(names: Names, phrase: string, property: Property): Fact[] | undefined {
  const fits = (site: Site): boolean => property(names, site) !== undefined;
  const named = paramsIn(names, phrase).map(({ name }) => ({ name, depth: 0 }));
  if (named.some(fits)) return forEach(names, named.filter(fits), property);
  if (/\b(rows?|columns?)\b/.test(phrase) || named.some((site) => hasLength(typeAt(names, site)))) return undefined;
  const all = sitesWhere(names, (_, depth) => depth === 0).filter(fits);
  return all.length === 1 || /\b(two|both)\b/.test(phrase) ? forEach(names, all, property) : undefined;
}

function sizeTerm(names: Names, text: string): Term {
  const [, factor, name = ""] = /^(\d*)([a-z]*)$/.exec(text) ?? [];
  const named = quantity({ name: paramNamed(names, name)?.name ?? name, depth: 0 });
  return !name ? constant(Number(factor)) : factor ? operation("*", constant(Number(factor)), named) : named;
}

/** "an m x n grid", "an array of n integers", "two strings of the same length". */
function sizes(names: Names, phrase: string): Fact[] {
  const named = paramsIn(names, phrase).filter(({ type }) => hasLength(type));
  const lists = named.length > 0 ? named : names.params.filter(({ type }) => hasLength(type));
  const sites = named.length > 0 || lists.length === 1 ? lists.map(({ name }) => ({ name, depth: 0 })) : [];
  const [, rows, columns] = /\b([a-z]|\d+) ?[x×*] ?([a-z]|\d+)\b(?<!\b[a-z]x[a-z]{2})/.exec(phrase) ?? [];
  const count =
    /\b(?:length|size) (\d?[a-z])\b(?! ?[-+*x×/])|\b(?:of|containing|with) (\d?[a-z]) (?:\w+ )?(?:integers|numbers|elements|strings)/.exec(
      phrase,
    );
  const equal = (site: Site, size: Term): Fact => optional(compare(quantity(site, "length"), "==", size));
  const facts = sites.flatMap((site) => {
    const isGrid = hasLength(typeAt(names, inside(site)));
    if (isGrid && rows && columns)
      return [equal(site, sizeTerm(names, rows)), equal(inside(site), sizeTerm(names, columns))];
    if (isGrid && /\bsquare (\w+ )?(matrix|grid|board|array)/.test(phrase))
      return [equal(site, quantity(inside(site), "length"))];
    return count ? [equal(site, sizeTerm(names, count[1] ?? count[2] ?? ""))] : [];
  });
  const [first, ...others] = sites;
  if (!first || !/\b(same|equal)[ -](length|size)/.test(phrase)) return facts;
  const same = others.map((site) => equal(site, quantity(first, "length")));
  return [...facts, ...(others.length > 0 ? same : [optional(refine(first, { rectangular: true }))])];
}

/** "Find the least value of a sorted array" promises too, but "check whether it is sorted" does not. The examples tell. */
function impliedByTask(names: Names, task: PastedTask, words: string): Fact[] {
  const isPromised =
    /\b(of|in|from|takes|merge|convert|search) (an?|the|two|this) (\w+ ){0,2}(sorted|binary search tree|BST)\b(?! order)/i;
  if (!isPromised.test(words) || /\b(if|whether)\b/.test(words.split(isPromised)[0] ?? "")) return [];
  const property = /sorted/.test(words) ? ordered("") : searchTree;
  const isTelling = ({ samples }: PastedParam): boolean =>
    samples.some((sample) => samplesInside([sample], 1).length > 2);
  const sites = task.main.params.filter(isTelling).map(({ name }) => ({ name, depth: 0 }));
  return sites
    .flatMap((site) => [
      ...(property(names, site) ?? []),
      ...(/rotated/.test(words) ? (rotated(names, site) ?? []) : []),
    ])
    .map(optional);
}

function describesInput(names: Names, part: string): boolean {
  const isDefinition = /^(an?|two|for example|for instance|e\.g)\b|\b(is|are) (defined|called|said|considered)\b/i.test(
    part,
  );
  const startsWithInput = paramsIn(names, part.split(" ", 2).join(" ")).length > 0 || OPENS_DESCRIPTION.test(part);
  return GIVEN.test(part) || (startsWithInput && !isDefinition && !NOT_A_PROMISE.test(part));
}

/** What one sentence of the statement says about the inputs. With nothing of the kind, it has no facts and no doubt. */
export function readPromise(text: string, names: Names, task: PastedTask): Clause {
  const isPromise = PROMISE.test(text) && !IS_ABOUT_SOLVER.test(text);
  const parsed = isPromise ? readSentence(text, restorePowers(text).text, names, task) : undefined;
  if (parsed && !parsed.doubt) return parsed;
  const cut = text.search(TASK_VERB);
  const part = cut < 0 ? text : text.slice(0, cut);
  const facts = [...(parsed?.facts ?? []), ...(cut < 0 ? [] : impliedByTask(names, task, text.slice(cut)))];
  let isUnderstood = !isPromise;
  if (isPromise ? !/\b(answer|result|solution|output)/.test(part) : describesInput(names, part)) {
    for (const phrase of part.split(/(?:,? and|,) (?=an? |another )/)) {
      facts.push(...sizes(names, phrase));
      for (const { meaning, isHint } of ADJECTIVES.filter(({ word }) => word.test(phrase))) {
        const found = isHint && !GIVEN.test(part) ? [] : described(names, phrase, meaning(phrase));
        facts.push(...(isHint ? (found ?? []).map(optional) : (found ?? [])));
        if (!found && !isHint) isUnderstood = false;
      }
    }
    const isOtherTree =
      /\btree\b/.test(part) &&
      !names.params.some(({ type }) => isTree(type)) &&
      names.params.some(({ type }) => isRow(type));
    const terms = part.replace(/except for the number 0 itself/, "");
    if (STRUCTURE.test(terms) || isOtherTree || TERMS_OF_GIVEN.test(terms)) isUnderstood = false;
  }
  return { text, facts, doubt: isUnderstood ? undefined : PROMISED };
}
