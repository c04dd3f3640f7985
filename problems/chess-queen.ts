export function draw({ q }: { q: string }, safe: string[]): string {
  const columns = [..."abcdefgh"];
  const mark = (square: string): string => (square === q ? "Q" : safe.includes(square) ? "·" : "•");
  const rows = [8, 7, 6, 5, 4, 3, 2, 1].map(
    (row) => `${row}  ${columns.map((column) => mark(column + row)).join(" ")}`,
  );
  return [...rows, `   ${columns.join(" ")}    • attacked  · safe`].join("\n");
}
