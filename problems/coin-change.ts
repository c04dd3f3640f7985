import type { Family, Random } from "kata-judge";

const MOST_COINS = 12;
const LARGEST_AMOUNT = 10_000;

function someCoins(random: Random, low: number, high: number, fewest = 2): number[] {
  const most = Math.min(MOST_COINS, high - low + 1);
  return random.distinct(random.int(Math.min(fewest, most), most), low, high);
}

// A random coin is nearly always worth more than the whole amount.
export const families: Record<string, Family<{ coins: number[]; amount: number }>> = {
  "small-coins": (random, size) => ({ coins: someCoins(random, 2, 3 + Math.ceil(Math.sqrt(size) * 2)), amount: size }),
  "large-coins": (random, size) => ({ coins: someCoins(random, 1 + (size >> 4), 3 + (size >> 1), 4), amount: size }),
  // Two or three of the middle coin make the amount, but the largest coin leaves a rest to be paid in ones.
  "greedy-trap"(random, size) {
    const count = random.int(2, 3);
    const middle = Math.max(3, Math.floor(size / count));
    const largest = random.int(middle + 1, middle * count - 2);
    return { coins: random.shuffle([1, middle, largest]), amount: middle * count };
  },
  // Very many ways come close and none arrives, so a search cannot stop early, and must remember its failures.
  unreachable(random, size) {
    const factor = random.pick([2, 3, 7]);
    const coins = someCoins(random, 1, 20, size > 100 ? MOST_COINS : 1).map((coin) => coin * factor);
    return { coins, amount: size % factor === 0 ? size - 1 : size };
  },
  // The largest answer, beside coins that overflow 32 bits when added to anything.
  "only-ones": (random, size) => ({
    coins: random.shuffle([1, ...[size + 1, LARGEST_AMOUNT + 2, 2 ** 31 - 1].filter(() => random.bool(0.7))]),
    amount: size,
  }),
  // The amount is made of the smaller coins alone, and after even one of the largest it often cannot be.
  "without-largest"(random, size) {
    const [largest = 1, ...others] = random
      .distinct(random.int(2, 3), 2 + (size >> 3), 5 + (size >> 2))
      .sort((a, b) => b - a);
    const coin = random.pick(others);
    return { coins: random.shuffle([largest, ...others]), amount: coin * Math.max(1, Math.floor(size / coin)) };
  },
  // Any two coins share a factor, but all three share none.
  "shared-factors"(random, size) {
    const [a = 1, b = 1, c = 1] = random.shuffle([2, 3, 5, 7, 11]);
    const coins = [a * b, b * c, c * a];
    const least = a * b + b * c + c * a;
    return { coins, amount: least + a * b * Math.floor(Math.max(0, size - least) / (a * b)) };
  },
};
