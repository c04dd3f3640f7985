export function permute(nums: number[]): number[][] {
  let rows: number[][] = [[]];
  for (const value of nums) {
    rows = rows.flatMap((row) => Array.from({ length: row.length + 1 }, (_, at) => row.toSpliced(at, 0, value)));
  }
  return rows;
}
