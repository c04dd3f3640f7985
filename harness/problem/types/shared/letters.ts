import { clamp, type PatternNode } from "../../model/constraint.ts";
import { Literal, unspelled } from "../../model/literal.ts";
import { oncePer } from "../../model/once-per.ts";
import type { Value } from "../../model/value.ts";
import type { Digits, Draw, ValueType } from "../../model/value-type.ts";
import { mismatch } from "./read.ts";

export const DEFAULT_ALPHABET: string[] = [..."abcdefghijklmnopqrstuvwxyz"];

/** A bare scalar keeps its spelling, so `007` is three characters. */
export function readText(type: ValueType, raw: unknown): string {
  if (raw === null) throw mismatch(type, raw, 'put text in quotes; the empty string is ""');
  const value = unspelled(raw);
  if (typeof value === "object" || value === undefined) throw mismatch(type, raw, "put text in quotes");
  return raw instanceof Literal ? raw.source : String(raw);
}

/** A match of about `length` characters. */
export function samplePattern(node: PatternNode, length: number, draw: Draw): string {
  const { random } = draw;
  const wanted = clamp(length, node.min, node.max);
  if (node.kind === "characters") return random.pick(draw.narrowed(node.characters));
  if (node.kind === "choice") {
    const fitting = node.options.filter(({ min, max }) => min <= wanted && wanted <= max);
    const options = fitting.length > 0 && (wanted > 8 || random.bool(0.7)) ? fitting : node.options;
    return samplePattern(random.pick(options), wanted, draw);
  }
  let text = "";
  if (node.kind === "repeat") {
    const { part } = node;
    if (part.max === 0) return "";
    for (
      let count = 0;
      count < node.most &&
      (count < node.least || text.length + Math.max(1, part.min) <= wanted) &&
      count <= wanted + node.least;
      count++
    ) {
      const left = wanted - text.length;
      const fewest = Math.max(part.min, Math.ceil(left / (node.most - count)));
      text += samplePattern(part, random.int(fewest, Math.max(fewest, Math.min(part.max, left, fewest + 8))), draw);
    }
    return text;
  }
  for (const [index, part] of node.parts.entries()) {
    const rest = node.parts.slice(index + 1);
    const left = wanted - text.length;
    const most = clamp(left - rest.reduce((sum, { min }) => sum + min, 0), part.min, part.max);
    const fewest = clamp(left - rest.reduce((sum, { max }) => sum + max, 0), part.min, most);
    text += samplePattern(part, random.int(fewest, most), draw);
  }
  return text;
}

function lettersIn(node: PatternNode): string[] {
  if (node.kind === "characters") return node.characters;
  return node.kind === "repeat"
    ? lettersIn(node.part)
    : (node.kind === "choice" ? node.options : node.parts).flatMap(lettersIn);
}

const patternAlphabet = oncePer((root: PatternNode) => [...new Set(lettersIn(root))]);

/** The characters that the text could hold, simplest first. */
export function alphabetOf({ alphabet, pattern }: ValueType, text: string): string[] {
  if (alphabet) return alphabet;
  return pattern ? patternAlphabet(pattern.root) : [...new Set([...DEFAULT_ALPHABET, ...text])];
}

/** Each character as its place in the alphabet. */
export function letterDigits(type: ValueType, value: Value): Digits | undefined {
  if (type.oneOf) return undefined;
  const alphabet = alphabetOf(type, value as string);
  const characters = [...(value as string)];
  return {
    amounts: characters.map((character) => BigInt(alphabet.indexOf(character))),
    floor: 0n,
    areLetters: true,
    with(changes) {
      const changed: (string | undefined)[] = [...characters];
      for (const [position, amount] of changes) changed[position] = alphabet[Number(amount)];
      return changed.includes(undefined) ? undefined : changed.join("");
    },
  };
}
