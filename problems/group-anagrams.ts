import type { Family, Random } from "kata-judge";

type Input = { strs: string[] };

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const LONGEST_WORD = 100;

/** Random words are almost never anagrams, so these are shuffles of a few roots. */
function shuffles(random: Random, size: number, roots: string[]): Input {
  return { strs: random.list(size, () => random.shuffle([...random.pick(roots)]).join("")) };
}

/** Long lists get shorter words: the plain full-size cases have the long ones, and are slow enough to judge. */
const wordLength = (random: Random, size: number): number =>
  size > 300 ? random.int(5, 12) : random.pick([random.int(2, 6), random.int(2, LONGEST_WORD), LONGEST_WORD]);

export const families: Record<string, Family<Input>> = {
  shuffled: (random, size) => {
    const roots = random.list(Math.ceil(size / 3), () => random.string(wordLength(random, size), ALPHABET));
    return shuffles(random, size, roots);
  },
  // Words that differ in a letter or two often share a set of letters, a sum of codes or an XOR.
  "near-misses": (random, size) => {
    const stem = random.string(wordLength(random, size) - 2, ALPHABET);
    const start = random.int(0, ALPHABET.length - 4);
    const roots = random.list(
      size,
      () => stem + random.string(random.pick([0, 1, 2, 2]), ALPHABET.slice(start, start + 4)),
    );
    return shuffles(random, size, roots);
  },
  // Counts of 1 and 11 read like 11 and 1 when nothing stands between them.
  "two-digit-counts": (random, size) => {
    const roots = random.list(Math.ceil(size / 8), () => {
      const start = random.int(0, ALPHABET.length - 2);
      const word = (first: number, second: number): string =>
        ALPHABET.charAt(start).repeat(first) + ALPHABET.charAt(start + 1).repeat(second);
      const [tens, units] = [random.int(1, size > 300 ? 1 : 8), random.int(0, 9)];
      return [word(tens, 10 + units), word(10 * tens + 1, units)];
    });
    return shuffles(random, size, roots.flat());
  },
  // When counts are hashed as the digits of a number, that base's worth of one letter reads as one of its neighbour.
  carries: (random, size) => {
    const start = random.int(0, ALPHABET.length - 2);
    const letters = [...ALPHABET.slice(start, start + 2)];
    const repeats = random.list(LONGEST_WORD, (index) => letters.map((letter) => letter.repeat(index + 1)));
    return { strs: random.shuffle(repeats.flat().slice(0, size)) };
  },
};
