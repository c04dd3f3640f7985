import type { Family, Random } from "kata-judge";

const total = (nums: number[]): number => nums.reduce((sum, value) => sum + value, 0);

/** Changes one value by 1, if need be, so that the total is even. */
function withEvenTotal(random: Random, nums: number[]): { nums: number[] } {
  const [first = 1, ...rest] = nums;
  return { nums: random.shuffle([first + (total(nums) % 2) * (first > 1 ? -1 : 1), ...rest]) };
}

// A long random list can be split whenever its total is even.
export const families: Record<string, Family<{ nums: number[] }>> = {
  // Only even sums can be made and half the total is odd, so a search has to try everything.
  "odd-half": (random, size) => {
    const [first = 1, ...rest] = random.list(size, () => random.int(1, 49));
    const halves = [first + 1 - ((first + total(rest)) % 2), ...rest];
    return { nums: halves.map((half) => 2 * half) };
  },
  // The same but for a value or two, which a test of the common factor misses.
  "nearly-multiples"(random, size) {
    const factor = random.pick([5, 10, 25]);
    const odd = random.int(1, 3);
    const value = (at: number): number => (at < odd ? random.int(1, 100) : factor * random.int(1, 100 / factor));
    return withEvenTotal(random, random.list(size, value));
  },
  // With an odd count, one pile has a value more, which small differences may not make up for.
  "nearly-equal"(random, size) {
    const spread = Math.min(30, random.int(1, Math.ceil(300 / size)));
    const count = size - 1 + (size % 2);
    return withEvenTotal(
      random,
      random.list(count, () => 100 - random.int(0, spread)),
    );
  },
  // So few values that there is about one way to split them, if any.
  "few-ways": (random, size) =>
    withEvenTotal(
      random,
      random.list(Math.min(size, random.int(5, 10)), () => random.int(1, 100)),
    ),
  // Two piles of a few middling values each. A greedy choice seldom finds either, whichever value it starts from.
  "planted-split"(random, size) {
    const pile = random.list(Math.min(Math.ceil(size / 2), random.int(4, 6)), () => random.int(35, 65));
    const shifts = pile.map(() => random.int(0, 30));
    const other = pile.map((value, at) => value + (shifts[at] as number) - (shifts.at(at - 1) as number));
    return { nums: random.shuffle([...pile, ...other]) };
  },
  // One value is about half of the total.
  "one-large"(random, size) {
    const count = Math.min(size, 100);
    const small = random.list(count, () => random.int(1, Math.floor(100 / count)));
    const large = Math.max(1, Math.min(100, total(small) + random.pick([-2, 0, 2])));
    return { nums: random.shuffle([...small, large]) };
  },
};
