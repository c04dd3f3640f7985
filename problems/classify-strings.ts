import type { Family, Random } from "kata-judge";

type Input = { s: string };

const LONGEST = 50;
const LETTERS: Record<string, string> = { V: "aeiou", C: "bcdfghjklmnpqrstvwxyz", "?": "?" };

/** Turns each `V` into a vowel and each `C` into a consonant. */
function spell(random: Random, shape: string): Input {
  return { s: [...shape].map((kind) => random.pick(LETTERS[kind] ?? "")).join("") };
}

/** The shape of a good word whose runs are mostly one letter short of bad. */
function goodShape(random: Random, size: number): string {
  let shape = "";
  for (let isVowel = random.bool(); shape.length < size; isVowel = !isVowel)
    shape += isVowel ? random.pick(["V", "VV", "VV"]) : "C".repeat(random.pick([1, 2, 3, 4, 4, 4]));
  return shape.slice(0, size);
}

function withMarks(random: Random, shape: string, chance: number): string {
  return [...shape].map((kind) => (random.bool(chance) ? "?" : kind)).join("");
}

/** Each question mark is forced by the one before it, and the last has a way out only if the chain ends early. */
function forcedChain(random: Random, size: number): string {
  let wantsVowel = random.bool();
  let shape = wantsVowel ? "CCCC?" : "VV?";
  for (; shape.length + 8 <= size; wantsVowel = !wantsVowel) shape += wantsVowel ? "V?" : "CCC?";
  const ending = wantsVowel ? "VV" : "CCCC";
  return shape + ending.slice(random.pick([0, 0, 1]));
}

export const families: Record<string, Family<Input>> = {
  "nearly-bad": (random, size) => spell(random, goodShape(random, Math.min(LONGEST, 3 * size))),
  "some-marks": (random, size) => spell(random, withMarks(random, goodShape(random, size), random.float(0.05, 0.4))),
  "harmless-marks": (random, size) =>
    spell(
      random,
      random
        .list(size, () => random.pick(["C?C", "C?CC", "CC?C", "C"]))
        .join("V")
        .slice(0, size),
    ),
  "one-bad-run": (random, size) => {
    const run = random.pick(["CVVVC", "VCCCCCV"]);
    const rest = goodShape(random, Math.max(0, size - run.length + 2)).replace(
      /VV|CC+/g,
      (letters) => letters[0] ?? "",
    );
    const shape = random.pick([run.slice(1) + rest, rest + run.slice(0, -1)]);
    return spell(random, shape);
  },
  "forced-chain": (random, size) => spell(random, forcedChain(random, Math.min(LONGEST, size + 7))),
  // A search that stops once it has seen both outcomes still has to try every filling here.
  "marks-then-bad": (random, size) =>
    spell(random, random.pick(["VVV", "CCCCC", "VV?CCCC", "CCCC?VV"]).padStart(size, "?")),
};
