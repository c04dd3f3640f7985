from __future__ import annotations


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def flood(start_row: int, start_column: int) -> None:
            grid[start_row][start_column] = "0"
            stack = [(start_row, start_column)]
            while stack:
                row, column = stack.pop()
                for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                    if 0 <= r < rows and 0 <= c < columns and grid[r][c] == "1":
                        grid[r][c] = "0"
                        stack.append((r, c))

        islands = 0
        for row in range(rows):
            for column in range(columns):
                if grid[row][column] == "1":
                    islands += 1
                    flood(row, column)
        return islands
