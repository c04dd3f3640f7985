export function searchMatrix(matrix: number[][], target: number): boolean {
  let column = (matrix[0] as number[]).length - 1;
  for (const row of matrix) {
    // All that lies below a value that is too large is too large as well.
    while (column >= 0 && (row[column] as number) > target) column--;
    if (row[column] === target) return true;
  }
  return false;
}
