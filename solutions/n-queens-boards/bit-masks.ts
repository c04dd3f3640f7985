export function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const draw = (bit: number): string => bit.toString(2).padStart(n, "0").replaceAll("0", ".").replace("1", "Q");
  const place = (queens: number[], columns: number, leftward: number, rightward: number): void => {
    if (queens.length === n) boards.push(queens.map(draw));
    for (let free = ~(columns | leftward | rightward) & ((1 << n) - 1); free !== 0; free &= free - 1) {
      const bit = free & -free;
      place([...queens, bit], columns | bit, (leftward | bit) << 1, (rightward | bit) >> 1);
    }
  };
  place([], 0, 0, 0);
  return boards;
}
