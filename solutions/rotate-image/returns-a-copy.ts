// Wrong: it builds the turned image but leaves `matrix` as it was.
export function rotate(matrix: number[][]): number[][] {
  return matrix.map((_, c) => matrix.map((row) => row[c] as number).reverse());
}
