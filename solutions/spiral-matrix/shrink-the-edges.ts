export function spiralOrder(matrix: number[][]): number[] {
  const values: number[] = [];
  const read = (row: number, column: number): number => values.push(matrix[row]?.[column] as number);
  let [top, bottom, left, right] = [0, matrix.length - 1, 0, (matrix[0] as number[]).length - 1];
  while (true) {
    for (let column = left; column <= right; column++) read(top, column);
    if (++top > bottom) break;
    for (let row = top; row <= bottom; row++) read(row, right);
    if (--right < left) break;
    for (let column = right; column >= left; column--) read(bottom, column);
    if (--bottom < top) break;
    for (let row = bottom; row >= top; row--) read(row, left);
    if (++left > right) break;
  }
  return values;
}
