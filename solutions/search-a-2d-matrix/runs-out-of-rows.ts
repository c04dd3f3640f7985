// Wrong: no row ends at or above a target that is greater than every value.
export function searchMatrix(matrix: number[][], target: number): boolean {
  const row = matrix.find((values) => (values.at(-1) as number) >= target) as number[];
  return row.includes(target);
}
