import type { Family, Random } from "kata-judge";

type Input = { s: string; t: string };

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

const someLetters = (random: Random, size: number): string =>
  random.string(Math.max(0, size), random.pick([ALPHABET, ALPHABET, "abc", "xyz"]));

/** Two words with the same letters, but for `one` and `other`, which are given to either word. */
function alike(random: Random, size: number, one: string, other: string): Input {
  const shared = someLetters(random, size - Math.max(one.length, other.length));
  const [s, t] = random.shuffle([one, other]).map((own) => random.shuffle([...shared, ...own]).join(""));
  return { s, t } as Input;
}

// Two random words are hardly ever anagrams, or even of one length.
export const families: Record<string, Family<Input>> = {
  anagrams: (random, size) => alike(random, size, "", ""),
  "one-letter-off": (random, size) =>
    alike(random, size, someLetters(random, 1), someLetters(random, random.pick([0, 1, 1]))),
  // The codes have the same sum, and in the last two pairs the same sum of squares. The first pair has the same XOR too.
  "same-sums"(random, size) {
    const pair = random.pick(["aadd bbcc", "ac bb", "aef bcg", "adfg bceh"]).split(" ");
    const shift = random.int(0, ALPHABET.length - 8);
    const [one, other] = pair.map((word) =>
      word.replace(/./g, (letter) => ALPHABET.charAt(ALPHABET.indexOf(letter) + shift)),
    );
    return alike(random, size, one as string, other as string);
  },
  // Counts of 1 and 11 read like 11 and 1 when nothing stands between them.
  "counts-run-together"(random, size) {
    const at = random.int(0, ALPHABET.length - 2);
    const [first, second] = [ALPHABET.charAt(at), ALPHABET.charAt(at + 1)];
    const shared = someLetters(random, Math.min(size, 100) - 12)
      .replaceAll(first, "")
      .replaceAll(second, "");
    const word = (often: string, once: string): string =>
      random.shuffle([...shared, ...often.repeat(11), once]).join("");
    return { s: word(first, second), t: word(second, first) };
  },
  // Counts that differ by a power of two look equal in a parity bit, a byte or a short.
  "counts-wrap"(random, size) {
    const count = 2 ** Math.floor(Math.log2(size));
    const [one, other] = random.shuffle([...ALPHABET]) as [string, string];
    return alike(random, size, one.repeat(count), other.repeat(count));
  },
};
