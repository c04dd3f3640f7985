import { characterCount } from "../model/value.ts";
import type { Declared, TypeDefinition } from "../model/value-type.ts";
import { alphabetOf, DEFAULT_ALPHABET, letterDigits, readText, samplePattern } from "./shared/letters.ts";
import { mismatch } from "./shared/read.ts";
import { firstOptions, simplestMatches } from "./shared/walk.ts";

declare module "../model/value-type.ts" {
  interface TypesByName {
    char: Declared<"char">;
  }
}

export const char: TypeDefinition = {
  name: "char",
  keys: ["alphabet", "pattern"],
  read(type, raw) {
    const text = readText(type, raw);
    if (characterCount(text) === 1) return text;
    throw mismatch(type, raw);
  },
  conforms: (_type, value) => typeof value === "string" && characterCount(value) === 1,
  sampler: ({ pattern, alphabet = DEFAULT_ALPHABET }, draw) =>
    pattern ? () => samplePattern(pattern.root, 1, draw) : () => draw.random.pick(draw.narrowed(alphabet)),
  simplest: ({ pattern, alphabet = DEFAULT_ALPHABET }, walk, _scope, extra) =>
    firstOptions(walk, pattern ? simplestMatches(walk, pattern.root, 1) : alphabet, extra),
  digits: letterDigits,
  size: () => 0,
  shape: (type) => ({
    name: "char",
    wide: [...alphabetOf(type, ""), ...(type.oneOf ?? [])].some((character) => String(character) > "\x7f"),
  }),
  layout: "letter",
};
