from __future__ import annotations


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows, columns = len(matrix), len(matrix[0])
        wipe_top = 0 in matrix[0]
        wipe_left = any(row[0] == 0 for row in matrix)
        for r in range(1, rows):
            for c in range(1, columns):
                if matrix[r][c] == 0:
                    matrix[r][0] = matrix[0][c] = 0
        for r in range(1, rows):
            for c in range(1, columns):
                if matrix[r][0] == 0 or matrix[0][c] == 0:
                    matrix[r][c] = 0
        if wipe_top:
            for c in range(columns):
                matrix[0][c] = 0
        if wipe_left:
            for row in matrix:
                row[0] = 0
