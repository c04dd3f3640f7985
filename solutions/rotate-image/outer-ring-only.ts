// Wrong: it turns the border and forgets the rings inside, which first matters at 4 × 4.
export function rotate(matrix: number[][]): void {
  const before = structuredClone(matrix);
  const last = matrix.length - 1;
  matrix.forEach((row, r) => {
    for (const c of row.keys()) {
      if (Math.min(r, c) === 0 || Math.max(r, c) === last) row[c] = before[last - c]?.[r] as number;
    }
  });
}
