import type { Family, Random } from "kata-judge";

const reversed = (text: string): string => [...text].reverse().join("");

function palindrome(random: Random, length: number, letters: string): string {
  const half = random.string(length >> 1, letters);
  return half + random.string(length % 2, letters) + reversed(half);
}

/** Strings that are rich in palindromes, where a random one has only very short ones. */
export function palindromeFamilies(alphabet: string): Record<string, Family<{ s: string }>> {
  const someLetters = (random: Random): string => random.pick([random.string(2, alphabet), "abc", alphabet]);
  return {
    planted(random, size) {
      const letters = someLetters(random);
      const length = random.int(1, size);
      const before = random.pick([0, size - length, random.int(0, size - length)]);
      const after = size - length - before;
      return {
        s: random.string(before, letters) + palindrome(random, length, letters) + random.string(after, letters),
      };
    },
    // The string shares a long part with its own reverse, and that part is no palindrome.
    "broken-middle"(random, size) {
      const side = random.string(Math.max(0, (size - 2) >> 1), random.pick(["a", someLetters(random)]));
      return { s: `${side}yz${reversed(side)}` };
    },
    // Long palindromes that overlap, around many centres.
    periodic(random, size) {
      const letters = [...random.pick(["ab", "aab", "abba", "abcb"]).repeat(size).slice(0, size)];
      if (random.bool()) letters[random.int(0, size - 1)] = random.string(1, alphabet);
      return { s: letters.join("") };
    },
    // Palindromes within palindromes.
    nested(random, size) {
      const letters = someLetters(random);
      let s = random.string(1, letters);
      while (s.length < size) s += random.string(random.int(0, 2), letters) + reversed(s);
      const start = random.int(0, s.length - size);
      return { s: s.slice(start, start + size) };
    },
  };
}
