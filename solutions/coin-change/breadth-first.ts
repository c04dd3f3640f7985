export function coinChange(coins: number[], amount: number): number {
  // A loop over a Map also reaches the entries that it adds, so the Map is the queue.
  const reached = new Map([[0, 0]]);
  for (const [sum, count] of reached) {
    if (sum === amount) return count;
    for (const coin of coins) {
      if (sum + coin <= amount && !reached.has(sum + coin)) reached.set(sum + coin, count + 1);
    }
  }
  return -1;
}
