from __future__ import annotations


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        # For each time, the cells to explore then.
        waiting: list[list[tuple[int, int]]] = [[] for _ in range(n * n)]
        waiting[grid[0][0]].append((0, 0))
        seen = {(0, 0)}
        for time, cells in enumerate(waiting):
            for row, column in cells:
                if row == column == n - 1:
                    return time
                for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                    if 0 <= r < n and 0 <= c < n and (r, c) not in seen:
                        seen.add((r, c))
                        waiting[max(time, grid[r][c])].append((r, c))
        return -1
