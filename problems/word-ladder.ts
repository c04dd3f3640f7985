import type { Family, Random } from "kata-judge";

type Ladder = { beginWord: string; endWord: string; wordList: string[] };

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

const someLetters = (random: Random, count: number): string =>
  random
    .shuffle([...LETTERS])
    .slice(0, count)
    .join("");

/** Each word is one change from the last. The positions change in turn, so there is hardly a short cut. */
function chain(random: Random, count: number, length: number): string[] {
  const positions = random.distinct(length, 0, length - 1);
  const letters = [...random.string(length, LETTERS)];
  return random.list(count, (step) => {
    const at = positions[step % length] as number;
    letters[at] = random.pick(LETTERS.replace(letters[at] as string, ""));
    return letters.join("");
  });
}

/** The list holds the first word only now and then. */
function ladder(random: Random, beginWord: string, endWord: string, words: string[]): Ladder {
  const listed = new Set(words);
  if (random.bool(0.7)) listed.delete(beginWord);
  return { beginWord, endWord, wordList: random.shuffle([...listed].slice(0, 5000)) };
}

/** A large share of all the words that a few letters can spell, so that there are many ladders. */
function crowd(random: Random, size: number): string[] {
  const letters = someLetters(random, random.int(size > 300 ? 3 : 2, 5));
  const length = Math.min(10, Math.ceil(Math.log(random.int(2, 4) * (size + 1)) / Math.log(letters.length)));
  return random.list(size + 2, () => random.string(length, letters));
}

// Random words are hardly ever one change apart.
export const families: Record<string, Family<Ladder>> = {
  crowded(random, size) {
    const words = crowd(random, size);
    return ladder(random, words[0] as string, words[1] as string, words);
  },
  // The search has to exhaust the list: the last word is left out of it, or too far from the rest.
  "out-of-reach"(random, size) {
    const [beginWord = "", near = "", ...words] = crowd(random, size);
    if (size < 100 && random.bool())
      return ladder(
        random,
        beginWord,
        near,
        words.filter((word) => word !== near),
      );
    const endWord = [...near].map((letter) => LETTERS[(LETTERS.indexOf(letter) + 13) % 26]).join("");
    return ladder(random, beginWord, endWord, [endWord, beginWord, ...words]);
  },
  "long-ladder"(random, size) {
    const words = chain(random, Math.min(size + 1, 5000), size > 100 ? 10 : random.int(2, 10));
    return ladder(random, words[0] as string, words.at(-1) as string, words);
  },
  "missing-rung"(random, size) {
    const words = chain(random, Math.min(size + 2, 300), random.int(2, 10));
    return ladder(
      random,
      words[0] as string,
      words.at(-1) as string,
      words.toSpliced(random.int(1, words.length - 1), 1),
    );
  },
};
