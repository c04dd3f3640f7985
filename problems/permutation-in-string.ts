import type { Family, Random } from "kata-judge";

type Input = { s1: string; s2: string };

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** `s1` ends with `own`. A shuffle of it, with `instead` in place of that, lies in `s2` among the same letters. */
function planted(random: Random, size: number, own = "", instead = ""): Input {
  const letters = random.pick([ALPHABET, "abyz"]);
  const length = size > 1000 ? size >> 1 : random.int(1, size);
  const shared = random.string(Math.max(0, length - own.length), letters);
  const run = random.shuffle([...shared, ...instead]).join("");
  const filler = random.string(Math.max(0, size - run.length), letters);
  const at = random.pick([0, filler.length, random.int(0, filler.length)]);
  return { s1: shared + own, s2: filler.slice(0, at) + run + filler.slice(at) };
}

// For a random `s1` of any length, no window comes close.
export const families: Record<string, Family<Input>> = {
  present: (random, size) => planted(random, size),
  "one-letter-off": (random, size) => planted(random, size, random.pick(ALPHABET), random.pick(ALPHABET)),
  interrupted: (random, size) => planted(random, size, "a", `a${random.pick(ALPHABET)}`),
  // Counts of 1 and 11 read like 11 and 1 when nothing stands between them.
  "counts-run-together"(random, size) {
    const at = random.int(0, ALPHABET.length - 2);
    const [first, second] = [ALPHABET.charAt(at), ALPHABET.charAt(at + 1)];
    const word = (often: string, once: string): string => random.shuffle([...often.repeat(11), once]).join("");
    const filler = random.string(Math.max(0, size - 12), ALPHABET.replace(first + second, ""));
    return { s1: word(first, second), s2: filler + word(second, first) };
  },
  // The codes have the same sum, and in the last pair the same sum of squares. The first pair has the same XOR too.
  "same-sums": (random, size) => planted(random, size, ...random.pick(["aadd bbcc", "ac bb", "aef bcg"]).split(" ")),
};
