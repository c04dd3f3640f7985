from __future__ import annotations

from collections import Counter


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])
        on_board = Counter(letter for cells in board for letter in cells)
        if Counter(word) - on_board:
            return False
        if on_board[word[0]] > on_board[word[-1]]:
            word = word[::-1]

        def spells(row: int, column: int, index: int) -> bool:
            if index == len(word):
                return True
            if not (0 <= row < rows and 0 <= column < columns) or board[row][column] != word[index]:
                return False
            board[row][column] = "#"
            found = (
                spells(row - 1, column, index + 1)
                or spells(row + 1, column, index + 1)
                or spells(row, column - 1, index + 1)
                or spells(row, column + 1, index + 1)
            )
            board[row][column] = word[index]
            return found

        return any(spells(row, column, 0) for row in range(rows) for column in range(columns))
