export function change(amount: number, coins: number[]): number {
  const known = new Int32Array(coins.length * (amount + 1)).fill(-1);
  const ways = (kind: number, rest: number): number => {
    if (rest === 0) return 1;
    if (rest < 0 || kind === coins.length) return 0;
    const key = kind * (amount + 1) + rest;
    if (known[key] === -1) known[key] = ways(kind, rest - (coins[kind] as number)) + ways(kind + 1, rest);
    return known[key] as number;
  };
  return ways(0, amount);
}
