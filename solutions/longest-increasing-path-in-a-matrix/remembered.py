from __future__ import annotations


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        # Every climb has a cell, so 0 can stand for "not known yet".
        known = [[0] * columns for _ in range(rows)]

        def climb_from(row: int, column: int) -> int:
            if known[row][column] == 0:
                onward = 0
                for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                    if 0 <= r < rows and 0 <= c < columns and matrix[r][c] > matrix[row][column]:
                        onward = max(onward, climb_from(r, c))
                known[row][column] = onward + 1
            return known[row][column]

        return max(climb_from(row, column) for row in range(rows) for column in range(columns))
