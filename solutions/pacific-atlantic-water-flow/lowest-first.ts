const [PACIFIC, ATLANTIC] = [1, 2];

export function pacificAtlantic(heights: number[][]): number[][] {
  const [rows, columns] = [heights.length, heights[0]?.length ?? 0];
  const cells = heights.map((line, row) =>
    line.map((height, column) => ({ row, column, height, oceans: 0, isSeen: false })),
  );
  const all = cells.flat().sort((a, b) => a.height - b.height);
  for (const start of all) {
    if (start.isSeen) continue;
    start.isSeen = true;
    const level = [start];
    let oceans = 0;
    for (const { row, column, height } of level) {
      if (row === 0 || column === 0) oceans |= PACIFIC;
      if (row === rows - 1 || column === columns - 1) oceans |= ATLANTIC;
      const beside = [
        cells[row - 1]?.[column],
        cells[row + 1]?.[column],
        cells[row]?.[column - 1],
        cells[row]?.[column + 1],
      ];
      for (const other of beside) {
        if (other && other.height < height) oceans |= other.oceans;
        if (other?.height !== height || other.isSeen) continue;
        other.isSeen = true;
        level.push(other);
      }
    }
    for (const cell of level) cell.oceans = oceans;
  }
  return all.filter(({ oceans }) => oceans === PACIFIC + ATLANTIC).map(({ row, column }) => [row, column]);
}
