// Wrong: a low number at an end of the row may be worth keeping as a neighbour.
export function maxCoins(nums: number[]): number {
  const row = [...nums];
  let total = 0;
  while (row.length > 0) {
    const at = row.indexOf(Math.min(...row));
    total += (row[at - 1] ?? 1) * (row[at] as number) * (row[at + 1] ?? 1);
    row.splice(at, 1);
  }
  return total;
}
