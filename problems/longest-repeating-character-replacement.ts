import type { Family } from "kata-judge";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// With a random `k`, the answer is often the whole string, or hardly more than `k`.
export const families: Record<string, Family<{ s: string; k: number }>> = {
  "few-letters": (random, size) => ({
    s: random.string(size, random.pick(["AZ", "AMZ", "AAAB"])),
    k: random.int(0, Math.floor(Math.sqrt(size))),
  }),
  // The commonest letter keeps changing as the window moves.
  "changing-leader"(random, size) {
    const letters = random.shuffle([...ALPHABET]).slice(0, random.pick([3, 26]));
    let leader = random.pick(letters);
    const text = random.list(size, () => {
      if (random.bool(Math.min(0.3, 10 / size))) leader = random.pick(letters);
      return random.bool(0.75) ? leader : random.pick(letters);
    });
    return { s: text.join(""), k: random.int(0, Math.ceil(size / 10)) };
  },
  // Half of the starts lead to a window of half the string, which is the most work for a fresh scan from each.
  "wide-windows": (random, size) => ({ s: random.string(size, ALPHABET), k: size >> 1 }),
};
