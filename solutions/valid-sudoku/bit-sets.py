from __future__ import annotations


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows, columns, boxes = [0] * 9, [0] * 9, [0] * 9
        for row, cells in enumerate(board):
            for column, cell in enumerate(cells):
                if cell == ".":
                    continue
                bit = 1 << int(cell)
                box = 3 * (row // 3) + column // 3
                if (rows[row] | columns[column] | boxes[box]) & bit:
                    return False
                rows[row] |= bit
                columns[column] |= bit
                boxes[box] |= bit
        return True
