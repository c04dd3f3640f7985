import type { Task } from "../../problem/model/problem.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import type { PatternNode, ValueType } from "../../problem/model/value-type.ts";
import { clamp, DEFAULT_ALPHABET } from "../cases/sample-scalar.ts";
import { allSites, type Site, type SitePath, withValues } from "./sites.ts";

/** Anything that can be lowered, seen as an integer: a number, a flag, or a character's place in its alphabet. */
export interface Leaf {
  site: Site;
  amount: bigint;
  /** The simplest amount that its fixed bounds allow. */
  floor: bigint;
  /** For a character: its position in the string, and the alphabet. */
  letter?: { index: number; alphabet: string[] } | undefined;
}

function patternLetters(node: PatternNode): string[] {
  if (node.kind === "characters") return node.characters;
  return node.kind === "repeat"
    ? patternLetters(node.part)
    : (node.kind === "choice" ? node.options : node.parts).flatMap(patternLetters);
}

function floorOf({ range }: ValueType): bigint {
  const fixed = (end: "low" | "high"): number | bigint =>
    range?.[end].names.length === 0 ? (range[end].evaluate({}) as number | bigint) : 0;
  const nearest = clamp<number | bigint>(0, fixed("low"), fixed("low") > 0 ? fixed("low") : fixed("high"));
  return typeof nearest === "bigint" ? nearest : BigInt(Math.trunc(nearest));
}

export function leavesOf(task: Task, input: Input): Leaf[] {
  const alphabets = new Map<ValueType, string[]>();
  return allSites(task, input).flatMap((site): Leaf[] => {
    const { type, value } = site;
    if (type.equals) return [];
    if (typeof value === "boolean" || typeof value === "bigint" || Number.isInteger(value)) {
      return [{ site, amount: BigInt(value as number), floor: floorOf(type) }];
    }
    if (typeof value !== "string" || type.oneOf) return [];
    const alphabet = alphabets.get(type) ??
      type.alphabet ?? [...new Set(type.pattern ? patternLetters(type.pattern.root) : [...DEFAULT_ALPHABET, ...value])];
    if (type.pattern) alphabets.set(type, alphabet);
    return [...value].map((character, index) => ({
      site,
      amount: BigInt(alphabet.indexOf(character)),
      floor: 0n,
      letter: { index, alphabet },
    }));
  });
}

/** Undefined when a character would leave its alphabet. */
export function withAmounts(input: Input, changes: [Leaf, bigint][]): Input | undefined {
  const edits: [SitePath, Value][] = [];
  const strings = new Map<Site, string[]>();
  for (const [{ site, letter }, amount] of changes) {
    if (!letter) {
      edits.push([
        site.path,
        typeof site.value === "bigint" ? amount : typeof site.value === "boolean" ? amount > 0n : Number(amount),
      ]);
      continue;
    }
    const character = letter.alphabet[Number(amount)];
    if (character === undefined) return undefined;
    const characters = strings.get(site) ?? [...(site.value as string)];
    characters[letter.index] = character;
    strings.set(site, characters);
  }
  for (const [site, characters] of strings) edits.push([site.path, characters.join("")]);
  return withValues(input, edits);
}
