import type { Family } from "kata-judge";

type Input = { s: string; t: string };

/** Well below 2^31, since widely taught solutions count modulo 10^9 + 7. */
const MOST = 10 ** 9;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** The length of the longest prefix of `s` that spells `t` in few enough ways. */
function fittingLength({ s, t }: Input): number {
  const ways = new Float64Array(t.length + 1);
  ways[0] = 1;
  for (let i = 0; i < s.length; i++) {
    // Only these prefixes of t can have been spelled by now and can still be finished.
    for (let j = Math.min(i, t.length - 1); j >= Math.max(0, t.length - s.length + i); j--) {
      if (s.charCodeAt(i) === t.charCodeAt(j)) ways[j + 1] = (ways[j + 1] as number) + (ways[j] as number);
    }
    if ((ways[t.length] as number) > MOST) return i;
  }
  return s.length;
}

export const valid = (input: Input): true | string =>
  fittingLength(input) === input.s.length || "there are more than 10⁹ ways";

const fitted = (input: Input): Input => ({ s: input.s.slice(0, fittingLength(input)), t: input.t });

// A random t is hardly ever within a random s.
export const families: Record<string, Family<Input>> = {
  "short-word"(random, size) {
    const letters = random.pick(["a", "ab", "aAb", "abcd"]);
    return fitted({ s: random.string(size, letters), t: random.string(random.int(1, Math.min(size, 6)), letters) });
  },
  "few-crossed-out"(random, size) {
    const s = random.string(size, random.pick(["ab", "abc", LETTERS]));
    const gone = new Set(random.distinct(random.int(0, Math.min(size - 1, 15)), 0, size - 1));
    return { s, t: [...s].filter((_, at) => !gone.has(at)).join("") };
  },
  "half-crossed-out"(random, size) {
    const s = random.string(size, LETTERS);
    const start = random.int(0, size >> 1);
    return { s, t: [...s].filter((_, at) => at >= start && (at > start + 100 || random.bool())).join("") };
  },
  // From either end there are very many ways to begin, and none to finish.
  "dead-end"(random, size) {
    const run = "a".repeat(size >> 2);
    const rest = "a".repeat(size - 1);
    return { s: random.bool() ? `b${rest}` : `${rest}b`, t: `${run}b${run}` };
  },
  // The counts along the way are huge, and the answer is small.
  "one-letter": (random, size) => ({ s: "z".repeat(size), t: "z".repeat(Math.max(1, size - random.int(0, 3))) }),
};
