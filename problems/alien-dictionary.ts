import type { Family, Random } from "kata-judge";
import { words as alikeWords } from "kata-judge/generators";

type Dictionary = { words: string[] };

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

function compare(alphabet: string, a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (at === a.length || at === b.length) return a.length - b.length;
  return alphabet.indexOf(a.charAt(at)) - alphabet.indexOf(b.charAt(at));
}

export function check({ words }: Dictionary, actual: string, expected: string): true | string {
  if (expected === "") return actual === "" || "no order of the letters makes the list sorted";
  if (actual === "") return "there is an order, but the result is empty";
  for (const letter of actual) {
    if (!expected.includes(letter)) return `${JSON.stringify(letter)} is in no word`;
    if (actual.indexOf(letter) !== actual.lastIndexOf(letter)) return `"${letter}" is there twice`;
  }
  const missing = [...expected].find((letter) => !actual.includes(letter));
  if (missing) return `"${missing}" is missing`;
  const at = words.slice(1).findIndex((word, before) => compare(actual, words[before] as string, word) > 0);
  return at < 0 || `in this order "${words[at]}" would come after "${words[at + 1]}"`;
}

const someAlphabet = (random: Random, count: number): string =>
  random
    .shuffle([...LETTERS])
    .slice(0, count)
    .join("");

function sortedWords(random: Random, size: number): string[] {
  const alphabet = someAlphabet(random, random.int(2, Math.min(26, size + 2)));
  const words = alikeWords(random, size, 1, random.pick([2, 4, size]), alphabet);
  if (words.length < 100 && random.bool(0.3)) words.push(random.pick(words));
  return words.sort((a, b) => compare(alphabet, a, b));
}

// Random words nearly always contradict each other at once.
export const families: Record<string, Family<Dictionary>> = {
  sorted: (random, size) => ({ words: sortedWords(random, size) }),
  "two-swapped"(random, size) {
    const words = sortedWords(random, size);
    const at = random.int(0, Math.max(0, words.length - 2));
    return { words: words.toSpliced(at, 2, ...words.slice(at, at + 2).reverse()) };
  },
  "prefix-too-late"(random, size) {
    const words = sortedWords(random, Math.min(size, 98));
    const at = random.int(0, words.length - 1);
    return { words: words.toSpliced(at, 0, words[at] + random.pick(words[at] as string)) };
  },
  // One order only, which shows after a long shared prefix. Half the time a last word closes a cycle.
  chain(random, size) {
    const alphabet = someAlphabet(random, Math.min(26, size + 1));
    const prefix = random.string(random.pick([0, size - 1]), alphabet);
    const ends = random.bool() ? alphabet : alphabet + random.pick(alphabet.slice(0, -1));
    return { words: [...ends].map((letter) => prefix + letter) };
  },
  // Each letter precedes the next three, so that there are millions of paths through the rules.
  "many-paths"(random, size) {
    const alphabet = [...someAlphabet(random, Math.min(26, size + 2))];
    const runs = [1, 2, 3].flatMap((stride) =>
      random.list(stride, (first) => alphabet.filter((_, at) => at % stride === first)),
    );
    return {
      words: runs.flatMap((run, index) =>
        run.map((letter) => (alphabet[0] as string).repeat(6 - index) + (alphabet[1] as string) + letter),
      ),
    };
  },
};
