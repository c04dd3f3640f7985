import { type AST, RegExpParser } from "@eslint-community/regexpp";
import type { Pattern, PatternNode } from "../../model/constraint.ts";
import { messageOf, type Place, UserError } from "../../model/diagnostic.ts";

const MAX_RANGE_CHARACTERS = 30_000;

/** Letters first, since the first characters of an alphabet are the ones that shrinking prefers. */
const PRINTABLE_ASCII = parseAlphabet("a-zA-Z0-9 -/:-@[-`{-~");

/** `a-z` is a range; a hyphen first or last is itself. */
export function parseAlphabet(source: string): string[] {
  const characters = source.replace(/(.)-(.)/gsu, (whole, from: string, to: string) => {
    const [low = 0, high = 0] = [from.codePointAt(0), to.codePointAt(0)];
    // `+-*/` is four operators: a range cannot run backwards.
    return low > high ? whole : codePoints(low, high).join("");
  });
  return [...new Set(characters)];
}

function codePoints(low: number, high: number): string[] {
  const points = Array.from({ length: Math.min(high - low + 1, MAX_RANGE_CHARACTERS) }, (_, index) => low + index);
  return points.filter((point) => point < 0xd800 || point > 0xdfff).map((point) => String.fromCodePoint(point));
}

export function compilePattern(source: string, place: Place, alphabet: string[] | undefined): Pattern {
  const unsupported = (what: string): never => {
    throw new UserError({
      message: `a pattern cannot generate from ${what}`,
      place,
      help: "state that part in `where`",
    });
  };
  const fromAlternatives = (alternatives: AST.Alternative[]): PatternNode => {
    const options = alternatives.map(({ elements }): PatternNode => {
      const parts = elements.map(fromElement);
      const total = (end: "min" | "max"): number => parts.reduce((sum, part) => sum + part[end], 0);
      return { kind: "sequence", parts, min: total("min"), max: total("max") };
    });
    return {
      kind: "choice",
      options,
      min: Math.min(...options.map(({ min }) => min)),
      max: Math.max(...options.map(({ max }) => max)),
    };
  };
  const fromElement = (element: AST.Element): PatternNode => {
    if (element.type === "Group" || element.type === "CapturingGroup") return fromAlternatives(element.alternatives);
    if (element.type === "Backreference") return unsupported("a back-reference");
    // Look-arounds add no characters. What is generated is checked against the whole pattern.
    if (element.type === "Assertion") return { kind: "sequence", parts: [], min: 0, max: 0 };
    if (element.type === "Quantifier") {
      const part = fromElement(element.element);
      return {
        kind: "repeat",
        part,
        least: element.min,
        most: element.max,
        min: part.min * element.min,
        max: part.max * element.max || 0,
      };
    }
    const named = (element.type === "CharacterClass" ? element.elements : [element]).flatMap((member) => {
      if (member.type === "Character") return codePoints(member.value, member.value);
      return member.type === "CharacterClassRange" ? codePoints(member.min.value, member.max.value) : [];
    });
    const matcher = new RegExp(`^${element.raw}$`, flags);
    const characters = [...new Set(alphabet ?? [...named, ...PRINTABLE_ASCII])].filter((character) =>
      matcher.test(character),
    );
    if (characters.length === 0) unsupported(`\`${element.raw}\`, which matches no character of the alphabet`);
    return { kind: "characters", characters, min: 1, max: 1 };
  };

  let flags = "su";
  try {
    new RegExp(source, flags);
  } catch {
    // Unicode mode refuses needless escapes such as `\-`, which people write all the time.
    flags = "s";
  }
  let regex: RegExp;
  try {
    new RegExp(source, flags);
    regex = new RegExp(`^(?:${source})$`, flags);
  } catch (error) {
    throw new UserError({
      message: messageOf(error),
      place,
      help: "write a JavaScript regular expression, without slashes, in single quotes",
    });
  }
  const parsed = new RegExpParser().parsePattern(source, 0, source.length, { unicode: flags.includes("u") });
  return { source, regex, root: fromAlternatives(parsed.alternatives) };
}
