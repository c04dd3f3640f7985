export function coinChange(coins: number[], amount: number): number {
  const fewest = [0];
  for (let sum = 1; sum <= amount; sum++) {
    let best = Number.POSITIVE_INFINITY;
    for (const coin of coins) {
      if (coin <= sum) best = Math.min(best, (fewest[sum - coin] as number) + 1);
    }
    fewest.push(best);
  }
  const answer = fewest[amount] as number;
  return Number.isFinite(answer) ? answer : -1;
}
