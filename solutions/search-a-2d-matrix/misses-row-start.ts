// Wrong: it picks the last row that starts below the target, but a row may start with the target itself.
export function searchMatrix(matrix: number[][], target: number): boolean {
  const row = matrix.findLast((values) => (values[0] as number) < target) ?? (matrix[0] as number[]);
  return row.includes(target);
}
