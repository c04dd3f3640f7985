import type { Family } from "kata-judge";

const PRINTABLE = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));

// A random string repeats a character within a dozen or so, far short of the largest answer.
export const families: Record<string, Family<{ s: string }>> = {
  // Every window is as long as it can be.
  cycle(random, size) {
    const characters = random.shuffle(PRINTABLE).slice(0, size < 100 ? random.int(1, size) : undefined);
    return { s: random.list(size, (index) => characters[index % characters.length]).join("") };
  },
  // One long run, at either end or anywhere, among characters that it also holds.
  planted(random, size) {
    const length = Math.min(random.int(Math.ceil(size / 2), size), random.int(90, 95));
    const run = random.shuffle(PRINTABLE).slice(0, length).join("");
    const filler = random.string(size - length, run.slice(0, 1 + length / 2));
    const at = size > 3000 ? filler.length : random.pick([0, filler.length, random.int(0, filler.length)]);
    return { s: filler.slice(0, at) + run + filler.slice(at) };
  },
  "few-letters": (random, size) => ({ s: random.string(size, random.pick(["abc", "abcde", "aAbB ", "01 !aA~"])) }),
};
