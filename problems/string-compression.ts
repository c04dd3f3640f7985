import type { Family, Random } from "kata-judge";

const ALPHABETS = ["ab", "aAbB", "012", "a1#", "!,.\\~"];

function runs(random: Random, size: number, nextLength: () => number): { chars: string[] } {
  const letters = [...random.pick(ALPHABETS)];
  const chars: string[] = [];
  while (chars.length < size) {
    const letter = random.pick(letters.filter((other) => other !== chars.at(-1)));
    chars.push(...letter.repeat(nextLength()));
  }
  return { chars: chars.slice(0, size) };
}

// Random characters hardly ever make a run of three.
export const families: Record<string, Family<{ chars: string[] }>> = {
  // The result is then about as long as the input, so the writing keeps up with the reading.
  "short-runs": (random, size) => runs(random, size, () => random.int(1, 3)),
  "long-runs": (random, size) => runs(random, size, () => random.pick([1, random.int(1, size)])),
  "one-more-digit"(random, size) {
    const lengths = [1, 2, 9, 10, 11, 20, 99, 100, 101, 110, 999, 1000, 1001].filter((length) => length <= size);
    return runs(random, size, () => random.pick(random.bool() ? lengths : lengths.slice(-3)));
  },
};
