// Wrong: it marks the cells that it has read with 0, so it also turns at a real 0.
export function spiralOrder(matrix: number[][]): number[] {
  const values: number[] = [];
  let [row, column, down, across] = [0, 0, 0, 1];
  for (let left = matrix.flat().length; left > 0 && matrix[row]?.[column] !== undefined; left--) {
    const cells = matrix[row] as number[];
    values.push(cells[column] as number);
    cells[column] = 0;
    if (!matrix[row + down]?.[column + across]) [down, across] = [across, -down];
    [row, column] = [row + down, column + across];
  }
  return values;
}
