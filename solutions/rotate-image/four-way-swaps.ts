export function rotate(matrix: number[][]): void {
  const last = matrix.length - 1;
  for (let ring = 0; ring < last - ring; ring++) {
    for (let offset = ring; offset < last - ring; offset++) {
      let [r, c] = [ring, offset];
      let carried = matrix[r]?.[c] as number;
      for (let side = 0; side < 4; side++) {
        [r, c] = [c, last - r];
        const row = matrix[r] as number[];
        [row[c], carried] = [carried, row[c] as number];
      }
    }
  }
}
