import type { Family, Random } from "kata-judge";
import { words } from "kata-judge/generators";

type Calls = { calls: [name: string, word?: string][] };

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const LONGEST = 25;
/** Well-known solutions compare a pattern with every word of its length. This lets them pass. */
const MOST_PAIRS = 5_000_000;

export function valid({ calls }: Calls): true | string {
  const addedByLength = new Map<number, number>();
  let pairs = 0;
  for (const [name, word = ""] of calls) {
    const added = addedByLength.get(word.length) ?? 0;
    if (name === "addWord") addedByLength.set(word.length, added + 1);
    else pairs += added;
  }
  return pairs <= MOST_PAIRS || "too many searches follow words of their own length";
}

/** Adds words of a pool, and searches for them or for near misses, with up to two dots. */
function callsAbout(random: Random, count: number, pool: string[], letters: string): Calls {
  const call = (index: number): Calls["calls"][number] => {
    const word = random.pick(pool);
    const shorter = word.slice(0, -1) || word;
    if (random.bool(3 * index < count ? 0.7 : 0.2)) return ["addWord", random.bool(0.85) ? word : shorter];
    const near = [shorter, shorter + random.pick(letters), word + random.pick(letters)];
    const pattern = [...random.pick([word, word, ...near]).slice(0, LONGEST)];
    for (let dots = random.int(0, 2); dots > 0; dots--)
      pattern[random.pick([0, pattern.length - 1, random.int(0, pattern.length - 1)])] = ".";
    return ["search", pattern.join("")];
  };
  return { calls: [["WordDictionary"], ...random.list(count, call)] };
}

// A random pattern hardly ever matches.
export const families: Record<string, Family<Calls>> = {
  // Most branches at a dot then look right for a while.
  "few-letters"(random, size) {
    const pool = words(random, Math.ceil(size / 2), 1, size > 100 ? 12 : 4, "amz");
    return callsAbout(random, Math.min(size + 3, 3000), pool, "amz");
  },
  "all-letters": (random, size) =>
    callsAbout(random, size, words(random, Math.ceil(size / 3), 1, LONGEST, LETTERS), LETTERS),
  "short-words": (random, size) =>
    callsAbout(random, Math.min(size + 3, 3000), words(random, Math.ceil(size / 2), 1, 3, LETTERS), LETTERS),
};
