// Wrong: a place is split by the number of rows, which is the length of a row only in a square matrix.
export function searchMatrix(matrix: number[][], target: number): boolean {
  const rows = matrix.length;
  for (let low = 0, high = rows * (matrix[0] as number[]).length - 1; low <= high; ) {
    const middle = Math.floor((low + high) / 2);
    const value = matrix[Math.floor(middle / rows)]?.[middle % rows] as number;
    if (value === target) return true;
    if (value < target) low = middle + 1;
    else high = middle - 1;
  }
  return false;
}
