// Wrong: choosing the last coin freely counts 1 + 2 and 2 + 1 as different.
export function change(amount: number, coins: number[]): number {
  const ways = [1];
  for (let sum = 1; sum <= amount; sum++) ways.push(coins.reduce((count, coin) => count + (ways[sum - coin] ?? 0), 0));
  return ways[amount] as number;
}
