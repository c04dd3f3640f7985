// Wrong: going downward allows only one coin of each kind.
export function change(amount: number, coins: number[]): number {
  const ways = new Array<number>(amount + 1).fill(0);
  ways[0] = 1;
  for (const coin of coins) {
    for (let sum = amount; sum >= coin; sum--) ways[sum] = (ways[sum] as number) + (ways[sum - coin] as number);
  }
  return ways[amount] as number;
}
