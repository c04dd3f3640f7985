import type { Family } from "kata-judge";

const MARKS = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
const LONGEST = 200;

/** A text in which every three marks occur in a row: a de Bruijn sequence, which always takes the last mark that it can. */
function everyThreeMarks(): string {
  const unused = new Map<string, number>();
  let pair = MARKS.charAt(0).repeat(2);
  let text = pair;
  for (let count = 0; count < MARKS.length ** 3; count++) {
    const next = (unused.get(pair) ?? MARKS.length) - 1;
    unused.set(pair, next);
    text += MARKS.charAt(next);
    pair = pair.charAt(1) + MARKS.charAt(next);
  }
  return text;
}

const SEPARATORS = everyThreeMarks();

// Random text hardly ever holds a separator of several characters, or looks like a packed list.
export const families: Record<string, Family<{ strs: string[] }>> = {
  // The pieces overlap, so that no run of three is cut. At full size they cover the whole text.
  "short-separators": (_random, size) => ({
    strs: Array.from({ length: size }, (_, index) => SEPARATORS.slice(index * (LONGEST - 2)).slice(0, LONGEST)),
  }),
  "repeated-marks": (random, size) => ({
    strs: random.list(size, (index) => MARKS.charAt(index % MARKS.length).repeat(random.int(1, size))),
  }),
  "looks-packed"(random, size) {
    const letters = random.pick(["012#", "12/", "12:;", "\\,", "\\#", "/:", "# ", '",\\']);
    return { strs: random.list(size, () => random.string(random.int(0, Math.min(size + 2, 12)), letters)) };
  },
  "mostly-empty": (random, size) => ({
    strs: random.list(size, () => (random.bool(0.6) ? "" : random.pick([" ", "0", "null", "[]", "a ", " a"]))),
  }),
};
