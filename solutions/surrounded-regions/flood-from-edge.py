from __future__ import annotations


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        stack = [(row, column) for row in range(rows) for column in (0, columns - 1)]
        stack += [(row, column) for row in (0, rows - 1) for column in range(columns)]
        while stack:
            row, column = stack.pop()
            if 0 <= row < rows and 0 <= column < columns and board[row][column] == "O":
                board[row][column] = "S"
                stack += [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        for cells in board:
            cells[:] = ["O" if cell == "S" else "X" for cell in cells]
