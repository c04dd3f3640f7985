from __future__ import annotations


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def draining_to(coast_row: int, coast_column: int) -> set[tuple[int, int]]:
            reached = {(row, coast_column) for row in range(rows)} | {(coast_row, column) for column in range(columns)}
            queue = list(reached)
            for row, column in queue:
                for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                    is_new = 0 <= r < rows and 0 <= c < columns and (r, c) not in reached
                    if is_new and heights[r][c] >= heights[row][column]:
                        reached.add((r, c))
                        queue.append((r, c))
            return reached

        return [[row, column] for row, column in draining_to(0, 0) & draining_to(rows - 1, columns - 1)]
