// Wrong: it always finishes a lap, so a last single row or column is read in both directions.
export function spiralOrder(matrix: number[][]): number[] {
  const values: number[] = [];
  const read = (row: number, column: number): number => values.push(matrix[row]?.[column] as number);
  let [top, bottom, left, right] = [0, matrix.length - 1, 0, (matrix[0] as number[]).length - 1];
  for (; top <= bottom && left <= right; top++, bottom--, left++, right--) {
    for (let column = left; column <= right; column++) read(top, column);
    for (let row = top + 1; row <= bottom; row++) read(row, right);
    for (let column = right - 1; column >= left; column--) read(bottom, column);
    for (let row = bottom - 1; row > top; row--) read(row, left);
  }
  return values;
}
