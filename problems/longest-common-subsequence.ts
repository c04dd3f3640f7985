import type { Family, Random } from "kata-judge";

type Texts = { text1: string; text2: string };

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

const eitherWay = (random: Random, one: string, other: string): Texts =>
  random.bool() ? { text1: one, text2: other } : { text1: other, text2: one };

export const families: Record<string, Family<Texts>> = {
  // Answers near the full length.
  "few-dropped"(random, size) {
    const letters = [...random.string(size, random.pick(["ab", LETTERS]))];
    const thinned = (chance: number): string => letters.filter(() => !random.bool(chance)).join("");
    return eitherWay(random, thinned(random.pick([0, 0.1])), thinned(0.1));
  },
  // The best pairs lie far from the table's diagonal.
  shifted(random, size) {
    const shift = random.int(1, Math.ceil(size / 2));
    const text = random.string(size + shift, LETTERS);
    return eitherWay(random, text.slice(0, size), text.slice(shift));
  },
  // A recursion then reaches every pair of positions, and has to remember answers of 0.
  "nothing-shared": (random, size) =>
    eitherWay(random, random.string(size, LETTERS.slice(0, 13)), random.string(size, LETTERS.slice(13))),
};
