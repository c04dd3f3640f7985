import { parseAlphabet } from "../../../../problem/types/shared/pattern.ts";
import { constantOf } from "../bounds/terms.ts";
import { hasLength, isNumber, isText } from "../signature/pasted-task.ts";
import { arithmetic } from "./arithmetic.ts";
import { type Cursor, firstOf, peek, series, skip, take, takeKind } from "./cursor.ts";
import { around, type Fact, refine, type Site, sitesOf, type Term } from "./fact.ts";
import { innermost, typeAt } from "./names.ts";

const between = (low: string, high: string): string => parseAlphabet(`${low}-${high}`).join("");
const [LOWER, UPPER, DIGITS] = [between("a", "z"), between("A", "Z"), between("0", "9")];
const PRINTABLE = LOWER + UPPER + DIGITS + between(" ", "~");
const SYMBOLS = PRINTABLE.replace(/[a-z\d ]/gi, "");

const CLASSES: [phrases: string, characters: string][] = [
  ["alphanumeric|alphanumerical", LOWER + UPPER + DIGITS],
  ["digits|digit|numeric|numbers", DIGITS],
  ["characters out of 256 valid ascii|printable ascii|ascii printable|printable|ascii|utf - 8", PRINTABLE],
  ["symbols|punctuation marks|punctuation", SYMBOLS],
  ["white spaces|whitespaces|whitespace|spaces|space|blanks", " "],
  ["parentheses|parenthesis", "()"],
  ["square brackets", "[]"],
  ["underscores|underscore", "_"],
  ["hyphens|hyphen|dashes|dash", "-"],
  ["dots|dot|periods|period", "."],
  ["commas|comma", ","],
  ["slashes|slash", "/"],
  ["stars|asterisks", "*"],
  ["vowels", "aeiou"],
];
const FILLER = "only|the|an|a|any|valid|possible|either|decimal|following";
const NOUNS = "characters|character|chars|letters|letter|only|'s";
const SEPARATORS = ", and / or|and / or|, and|, or|and|or|,|/";

/** `a-z`, `'a' to 'f'` or `in the range ['2', '9']`. */
function span(cursor: Cursor): string[] | undefined {
  const end = (): string | undefined =>
    peek(cursor)?.text.length === 1 ? cursor.tokens[cursor.at++]?.text : undefined;
  skip(cursor, "in the range|in range|from|between");
  const opener = take(cursor, "[|(");
  const low = end();
  const isBetween = peek(cursor, -2)?.text === "between";
  const high = low && take(cursor, `-|to|through|..${opener === "[" ? "|," : ""}${isBetween ? "|and" : ""}`) && end();
  if (!low || !high || !/^([a-z]{2}|[A-Z]{2}|\d\d)$/.test(low + high) || (opener && !take(cursor, "]|)")))
    return undefined;
  return [between(low, high)];
}

function letters(cursor: Cursor): string[] | undefined {
  const cases = "lowercase|uppercase|lower|upper|small|capital";
  const word = (): string[] | undefined => {
    const taken = take(cursor, `${cases}|english|latin|alphabetic|alphabetical|alphabets|alphabet|letters|letter`);
    return taken === undefined ? undefined : [taken];
  };
  const words: string[] = [];
  for (let next = series(cursor, word, SEPARATORS); next; next = series(cursor, word, SEPARATORS)) words.push(...next);
  if (words.length === 0) return undefined;
  firstOf(cursor, () => (take(cursor, "(") && skip(cursor, `${cases}|and|or|both`) ? take(cursor, ")") : undefined));
  const [lower, upper] = [/lower|small/.test(words.join()), /upper|capital/.test(words.join())];
  return [(lower || !upper ? LOWER : "") + (upper || !lower ? UPPER : "")];
}

function quotedRun(cursor: Cursor): string[] | undefined {
  const opener = take(cursor, "(|[|{");
  const quoted = (): string[] | undefined => {
    const text = takeKind(cursor, "quoted");
    return text === undefined ? undefined : [text];
  };
  const texts = opener ? series(cursor, quoted, SEPARATORS) : quoted();
  return texts && (!opener || take(cursor, ")|]|}")) ? texts : undefined;
}

function characterGroup(cursor: Cursor): string[] | undefined {
  skip(cursor, FILLER);
  const named = CLASSES.map(
    ([phrases, characters]) =>
      () =>
        take(cursor, phrases) ? [characters] : undefined,
  );
  const digit = (): string[] | undefined =>
    /^\d$/.test(peek(cursor)?.text ?? "") ? [takeKind(cursor, "number") ?? ""] : undefined;
  const general = firstOf(cursor, span, ...named, letters);
  skip(cursor, `${NOUNS}|:`);
  // What follows a class spells it out: "digits 1-9", "parentheses '()[]'".
  const exact = firstOf(cursor, span, quotedRun, general ? () => undefined : digit);
  skip(cursor, NOUNS);
  return exact ?? general;
}

/** The string or character that an alphabet for this site belongs on. */
function textSite({ names }: Cursor, start: Site): Site | undefined {
  const site = innermost(names, start);
  if (!isText(typeAt(names, site))) return undefined;
  return site.depth > 0 && isText(typeAt(names, around(site))) ? around(site) : site;
}

/** "lowercase English letters, digits and '_'". */
export function alphabet(cursor: Cursor, terms: Term[]): Fact[] | undefined {
  const sites = sitesOf(terms)?.map((site) => textSite(cursor, site));
  const characters = series(cursor, characterGroup, SEPARATORS)?.join("");
  if (!characters || !sites?.every((site) => site !== undefined)) return undefined;
  return sites.map((site) => refine(site, { alphabet: characters }));
}

/** "0, 1 or 2", and "'N' or 'S'". */
export function choices(cursor: Cursor, terms: Term[], separators = SEPARATORS): Fact[] | undefined {
  const option = (): (number | string)[] | undefined => {
    const value = takeKind(cursor, "quoted") ?? arithmetic(cursor)?.map(constantOf)[0];
    take(cursor, "'s");
    return value === undefined ? undefined : [value];
  };
  const opener = take(cursor, "{|[");
  const options = series(cursor, option, separators);
  if (!options || (opener && !take(cursor, "}|]"))) return undefined;
  const facts = sitesOf(terms)?.map((start) => {
    const site = innermost(cursor.names, start);
    const type = typeAt(cursor.names, site);
    if (isNumber(type))
      return options.map(Number).some(Number.isNaN) ? undefined : refine(site, { oneOf: options.map(Number) });
    const texts = options.map(String);
    if (hasLength(type)) return refine(site, { oneOf: texts });
    const text = textSite(cursor, site);
    return text && texts.every(({ length }) => length === 1) ? refine(text, { alphabet: texts.join("") }) : undefined;
  });
  return facts?.every((fact) => fact !== undefined) ? facts : undefined;
}
