export function numIslands(grid: string[][]): number {
  const flood = (start: [number, number]): void => {
    const queue = [start];
    for (const [row, column] of queue) {
      (grid[row] as string[])[column] = "0";
      if (grid[row - 1]?.[column] === "1") queue.push([row - 1, column]);
      if (grid[row + 1]?.[column] === "1") queue.push([row + 1, column]);
      if (grid[row]?.[column - 1] === "1") queue.push([row, column - 1]);
      if (grid[row]?.[column + 1] === "1") queue.push([row, column + 1]);
    }
  };
  let islands = 0;
  for (const [row, cells] of grid.entries()) {
    for (; cells.includes("1"); islands++) flood([row, cells.indexOf("1")]);
  }
  return islands;
}
