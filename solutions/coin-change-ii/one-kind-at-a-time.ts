export function change(amount: number, coins: number[]): number {
  const ways = new Array<number>(amount + 1).fill(0);
  ways[0] = 1;
  // With the kinds in the outer loop, each payment is built in only one order.
  for (const coin of coins) {
    for (let sum = coin; sum <= amount; sum++) ways[sum] = (ways[sum] as number) + (ways[sum - coin] as number);
  }
  return ways[amount] as number;
}
