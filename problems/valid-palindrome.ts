import type { Family, Random } from "kata-judge";

const MARKS = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
/** The marks whose codes are next to those of the letters and digits, and the one that `\w` keeps. */
const NEAR_MARKS = "/:@[`{_";
const COUNTED = "abcdefghijklmnopqrstuvwxyz0123456789";

/** A palindrome of about `size` characters but for one pair, in mixed case and with marks strewn in. */
function mirrored(random: Random, size: number, [left, right]: string[] = []): { s: string } {
  const noise = size > 1000 ? 0.1 : random.pick([0, 0.3, 0.6]);
  const half = random.string(Math.max(0, Math.floor((size * (1 - noise)) / 2) - 1), COUNTED);
  const at = random.pick([0, half.length, random.int(0, half.length)]);
  const side = (own = ""): string[] => [...half.slice(0, at), ...own, ...half.slice(at)];
  const text = [...side(left), ...random.string(random.int(0, 1), COUNTED), ...side(right).reverse()];
  const marks = random.pick([MARKS, NEAR_MARKS]);
  const isMark = random.shuffle(random.list(Math.max(size, text.length), (index) => index >= text.length));
  const nextCounted = (): string => {
    const character = text.pop() as string;
    return character !== left && character !== right && random.bool() ? character.toUpperCase() : character;
  };
  return { s: isMark.map((mark) => (mark ? random.pick(marks) : nextCounted())).join("") };
}

// A random text fails at its first pair.
export const families: Record<string, Family<{ s: string }>> = {
  palindrome: (random, size) => mirrored(random, size),
  "one-pair-off": (random, size) => mirrored(random, size, random.shuffle([...COUNTED])),
  // A digit and a capital whose codes differ by 32, as those of a capital and its small letter do.
  "false-case"(random, size) {
    const digit = random.int(0, 9);
    return mirrored(random, size, random.shuffle([String(digit), "PQRSTUVWXY".charAt(digit)]));
  },
  // One or two characters decide, so a range that is off by one at either end gives itself away.
  "mostly-marks"(random, size) {
    const counted = random.string(random.int(0, 2), "azAZ09");
    return { s: random.shuffle([...counted, ...random.string(Math.max(1, size - 2), MARKS)]).join("") };
  },
};
