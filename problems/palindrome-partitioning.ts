import type { Family, Random } from "kata-judge";

function palindrome(random: Random, length: number): string[] {
  const half = [...random.string(Math.ceil(length / 2), random.pick(["ab", "xyz", "abcdefgh"]))];
  return [...half, ...half.slice(0, length >> 1).reverse()];
}

// Random text has hardly any long palindromes.
export const families: Record<string, Family<{ s: string }>> = {
  "two-palindromes"(random, size) {
    const first = random.pick([size, random.int(0, size)]);
    return { s: [...palindrome(random, first), ...palindrome(random, size - first)].join("") };
  },
  "one-letter-off": (random, size) => ({
    s: palindrome(random, size)
      .with(random.int(0, size - 1), "q")
      .join(""),
  }),
};
