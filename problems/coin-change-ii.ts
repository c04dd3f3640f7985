import type { Family, Random } from "kata-judge";

type Input = { amount: number; coins: number[] };

const MOST = 2 ** 31 - 1;
const LARGEST = 5000;

/** The amount, lowered if need be until no count up to it is too large. */
function fitted({ amount, coins }: Input): Input {
  const ways = new Float64Array(amount + 1);
  ways[0] = 1;
  let highest = amount;
  for (const coin of coins) {
    for (let sum = coin; sum <= highest; sum++) {
      ways[sum] = (ways[sum] as number) + (ways[sum - coin] as number);
      if ((ways[sum] as number) > MOST) highest = sum - 1;
    }
  }
  return { amount: highest, coins };
}

export const valid = (input: Input): true | string =>
  fitted(input).amount === input.amount || "the count for the amount, or for a smaller one, does not fit in 32 bits";

const someCoins = (random: Random, count: number, low: number, high: number): number[] =>
  random.distinct(Math.min(count, high - low + 1), low, high);

// Random coins give either no way to pay or too many.
export const families: Record<string, Family<Input>> = {
  "small-coins": (random, size) =>
    fitted({
      amount: Math.min(size, LARGEST),
      coins: someCoins(random, random.int(2, 8), 1, 3 + Math.ceil(Math.sqrt(size))),
    }),
  // So many small coins that the amount has to be lowered, which leaves an answer just below the limit.
  "most-ways": (random, size) => fitted({ amount: Math.min(size, LARGEST), coins: someCoins(random, 12, 1, 20) }),
  // The largest table.
  "many-coins"(random, size) {
    const amount = Math.min(size, LARGEST);
    const coins = someCoins(random, Math.min(300, 2 + (size >> 2)), 1 + (size >> 4), Math.max(3, amount));
    return fitted({ amount, coins });
  },
  // Very many ways come close and none arrives, so a search has to remember counts of 0.
  unreachable(random, size) {
    const coins = someCoins(random, 8, 1, 30).map((coin) => 2 * coin);
    const { amount } = fitted({ amount: Math.min(size, LARGEST), coins });
    return { amount: amount - 1 + (amount % 2), coins };
  },
};
