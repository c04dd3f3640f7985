export function swimInWater(grid: number[][]): number {
  const n = grid.length;
  const canCross = (time: number): boolean => {
    const seen = new Uint8Array(n * n);
    const swim = (row: number, column: number): boolean => {
      if ((grid[row]?.[column] ?? Infinity) > time || seen[row * n + column]) return false;
      seen[row * n + column] = 1;
      if (row === n - 1 && column === n - 1) return true;
      return swim(row + 1, column) || swim(row, column + 1) || swim(row - 1, column) || swim(row, column - 1);
    };
    return swim(0, 0);
  };
  let [low, high] = [0, n * n - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (canCross(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
