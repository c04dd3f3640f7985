import type { Family, Random } from "kata-judge";

type Words = { word1: string; word2: string };

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

const eitherWay = (random: Random, one: string, other: string): Words =>
  random.bool() ? { word1: one, word2: other } : { word1: other, word2: one };

// Two random words have little in common, so replacing nearly everything is close to the best.
export const families: Record<string, Family<Words>> = {
  "few-edits"(random, size) {
    const alphabet = random.pick(["ab", "abcd", LETTERS]);
    const word = random.string(size, alphabet);
    const edited = [...word];
    for (let edits = random.int(1, 2 + (size >> 3)); edits > 0; edits--) {
      edited.splice(random.int(0, edited.length), random.int(0, 1), ...random.string(random.int(0, 1), alphabet));
    }
    return eitherWay(random, word, edited.slice(0, size).join(""));
  },
  // The best alignment lies far from the table's diagonal.
  shifted(random, size) {
    const shift = random.int(1, Math.ceil(size / 2));
    const text = random.string(size + shift, LETTERS);
    return eitherWay(random, text.slice(0, size), text.slice(shift));
  },
  // The largest answer.
  "nothing-shared": (random, size) =>
    eitherWay(
      random,
      random.string(size, LETTERS.slice(0, 13)),
      random.string(random.pick([size, size, random.int(0, size)]), LETTERS.slice(13)),
    ),
  // One letter moves a few places: two edits, in words of one length that differ in more.
  "one-moved"(random, size) {
    const word = [...random.string(size, LETTERS)];
    const from = random.int(0, size - 1);
    const moved = word
      .toSpliced(from, 1)
      .toSpliced(Math.max(0, from + random.pick([-4, -3, 3, 4])), 0, word[from] ?? "");
    return eitherWay(random, word.join(""), moved.join(""));
  },
};
