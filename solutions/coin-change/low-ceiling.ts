// Wrong: 10,000 stands for "cannot be made", yet it is also the largest real answer.
const IMPOSSIBLE = 10_000;

export function coinChange(coins: number[], amount: number): number {
  const fewest = new Int32Array(amount + 1).fill(IMPOSSIBLE, 1);
  for (const coin of coins) {
    for (let sum = coin; sum <= amount; sum++) {
      fewest[sum] = Math.min(fewest[sum] as number, (fewest[sum - coin] as number) + 1);
    }
  }
  return fewest[amount] === IMPOSSIBLE ? -1 : (fewest[amount] as number);
}
