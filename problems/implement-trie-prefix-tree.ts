import type { Family, Random } from "kata-judge";
import { words } from "kata-judge/generators";

type Calls = { calls: [name: string, text?: string][] };

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const LONGEST = 2000;
const MOST_LETTERS = 1_000_000;
/** A node with 26 children for each of these letters, or a set of all prefixes, still fits in memory. */
const MOST_INSERTED = 100_000;

export function valid({ calls }: Calls): true | string {
  let [letters, inserted] = [0, 0];
  for (const [name, text = ""] of calls) {
    letters += text.length;
    if (name === "insert") inserted += text.length;
  }
  if (inserted > MOST_INSERTED) return "the inserted words have too many letters in all";
  return letters <= MOST_LETTERS || "the calls have too many letters in all";
}

/** Calls about the words of a pool, their beginnings, and texts that just miss them. */
function callsAbout(random: Random, count: number, pool: string[], letters: string): Calls {
  const call = (): Calls["calls"][number] => {
    const word = random.pick(pool);
    const prefix = word.slice(0, random.int(1, word.length));
    if (random.bool(0.35)) return ["insert", random.bool(0.7) ? word : prefix];
    const near = [word.slice(0, -1) + random.pick(letters), word + random.pick(letters), word.slice(1) || word];
    const text = random.pick([word, word, prefix, prefix, ...near]);
    return [random.pick(["search", "startsWith"]), text.slice(0, LONGEST)];
  };
  return { calls: [["Trie"], ...random.list(count, call)] };
}

// A random text is hardly ever a word or the beginning of one.
export const families: Record<string, Family<Calls>> = {
  "few-letters": (random, size) => callsAbout(random, size, words(random, Math.ceil(size / 8), 1, 6, "az"), "az"),
  "all-letters": (random, size) =>
    callsAbout(random, size, words(random, Math.ceil(size / 6), 1, 12, LETTERS), LETTERS),
  "long-words"(random, size) {
    const length = Math.min(LONGEST, 10 * size);
    return callsAbout(random, Math.min(size + 4, 40), words(random, 3, length - 1, length, LETTERS), LETTERS);
  },
};
