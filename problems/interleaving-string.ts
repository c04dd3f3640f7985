import type { Family, Random } from "kata-judge";

type Strings = { s1: string; s2: string; s3: string };

function merge(random: Random, s1: string, s2: string): string {
  const rests = [[...s1], [...s2]];
  const sources = random.shuffle(random.list(s1.length + s2.length, (at) => (at < s1.length ? 0 : 1)));
  return sources.map((source) => rests[source]?.shift()).join("");
}

function merged(random: Random, size: number): Strings {
  const letters = random.pick(["ab", "aaab", "abc", "abcdefghijklmnopqrstuvwxyz"]);
  const length = size > 100 ? size >> 1 : random.int(0, size);
  const [s1, s2] = [random.string(length, letters), random.string(size - length, letters)];
  return { s1, s2, s3: merge(random, s1, s2) };
}

// Three random strings do not even have lengths that fit.
export const families: Record<string, Family<Strings>> = {
  merged,
  // The same letters, so that counting them does not tell.
  "two-swapped"(random, size) {
    const { s1, s2, s3 } = merged(random, size);
    const letters = [...s3];
    const [one, other] = [random.pick([0, size - 1, random.int(0, size - 1)]), random.int(0, size - 1)];
    [letters[one], letters[other]] = [s3.charAt(other), s3.charAt(one)];
    return { s1, s2, s3: letters.join("") };
  },
  "one-letter-off"(random, size) {
    const { s1, s2, s3 } = merged(random, size);
    const last = random.pick(["a", "b"]);
    return { s1, s2, s3: random.pick([s3.slice(1), s3.slice(0, -1), s3 + last, last + s3, s3.slice(0, -1) + last]) };
  },
  // The choice of the first letter's source is settled only at the far end.
  "late-decision"(random, size) {
    const shared = random.string(Math.max(0, (size >> 1) - 1), "ab");
    const ends = random.pick([`x${shared}y`, `y${shared}x`]);
    return { s1: `${shared}x`, s2: `${shared}y`, s3: shared + ends };
  },
  // Each string is within s3, but both need the same letter of it.
  "contested-letter"(random, size) {
    const part = (): string => random.string(random.int(0, Math.max(0, (size >> 2) - 1)), "cd");
    const [head1, head2, tail1, tail2] = [part(), part(), part(), part()];
    const s3 = merge(random, head1, head2) + random.pick(["abba", "baab", "abab"]) + merge(random, tail1, tail2);
    return { s1: `${head1}ab${tail1}`, s2: `${head2}ab${tail2}`, s3 };
  },
  // A search from either end finds very many ways to the same obstacle.
  "dead-end"(random, size) {
    const run = "a".repeat(Math.max(0, (size >> 2) - 1));
    const [one, other] = [`${run}bc${run}`, `${run}aa${run}`];
    const s3 = `${run}${run}acba${run}${run}`;
    return random.bool() ? { s1: one, s2: other, s3 } : { s1: other, s2: one, s3 };
  },
};
