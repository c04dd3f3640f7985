// Wrong: without the absolute values, only the rising diagonal counts as attacked.
export function chessQueen(q: string): string[] {
  const squares = [..."abcdefgh"].flatMap((column) => [..."12345678"].map((row) => column + row));
  return squares.filter((square) => {
    const across = square.charCodeAt(0) - q.charCodeAt(0);
    const up = square.charCodeAt(1) - q.charCodeAt(1);
    return across !== 0 && up !== 0 && across !== up;
  });
}
