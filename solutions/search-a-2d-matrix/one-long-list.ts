export function searchMatrix(matrix: number[][], target: number): boolean {
  const columns = (matrix[0] as number[]).length;
  let [low, high] = [0, matrix.length * columns - 1];
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    const value = matrix[Math.floor(middle / columns)]?.[middle % columns] as number;
    if (value === target) return true;
    if (value < target) low = middle + 1;
    else high = middle - 1;
  }
  return false;
}
