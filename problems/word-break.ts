import type { Family, Random } from "kata-judge";
import { words } from "kata-judge/generators";

type Input = { s: string; wordDict: string[] };

const LONGEST_TEXT = 300;
const LONGEST_WORD = 20;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

function joined(random: Random, size: number): Input {
  const longest = Math.min(size, random.pick([3, 6, LONGEST_WORD]));
  const count = random.pick([size, Math.ceil(Math.sqrt(size))]);
  const wordDict = words(random, count, Math.ceil(longest / 3), longest, random.pick(["ab", "abcd", LETTERS]));
  let s = random.pick(wordDict);
  for (let word = random.pick(wordDict); s.length + word.length <= Math.min(LONGEST_TEXT, 2 * size); ) {
    s += word;
    word = random.pick(wordDict);
  }
  return { s, wordDict };
}

// Random words hardly ever cover a random string.
export const families: Record<string, Family<Input>> = {
  joined,
  "one-letter-off"(random, size) {
    const { s, wordDict } = joined(random, size);
    const at = random.pick([0, s.length - 1, random.int(0, s.length - 1)]);
    return { s: s.slice(0, at) + random.pick(["", "a", "b", "z"]) + s.slice(at + 1), wordDict };
  },
  // Longer and shorter words fit at the real cuts too, and lead nowhere.
  "false-starts"(random, size) {
    const pieces = random.list(Math.min(30, 2 + (size >> 1)), () => random.string(random.int(2, 10), LETTERS));
    const decoys = pieces.flatMap((piece, at) => [piece.slice(0, -1), piece + (pieces[at + 1]?.[0] ?? "")]);
    const kept = random.bool(0.7) ? pieces : pieces.toSpliced(random.int(0, pieces.length - 1), 1);
    return { s: pieces.join(""), wordDict: random.shuffle([...new Set([...kept, ...decoys])]) };
  },
  // Every letter is in some word, and a search from either end finds very many ways to the same obstacle.
  "dead-end"(random, size) {
    const length = Math.min(LONGEST_TEXT, size);
    const at = length > 50 ? length >> 1 : random.int(0, length - 1);
    const runs = random.list(Math.min(size, 10), (index) => "a".repeat(index + 1));
    return { s: `${"a".repeat(at)}b${"a".repeat(length - at - 1)}`, wordDict: random.shuffle([...runs, "bb"]) };
  },
  // Only the lengths decide.
  "one-letter"(random, size) {
    const step = random.pick([1, 2, 3]);
    const lengths = random.distinct(random.int(1, 3), 2, Math.floor(LONGEST_WORD / step));
    const s = "a".repeat(Math.max(1, Math.min(LONGEST_TEXT, size) - random.int(0, 2)));
    return { s, wordDict: lengths.map((length) => "a".repeat(length * step)) };
  },
};
