from __future__ import annotations


def lines_through(square: str) -> set[tuple[str, int]]:
    column, row = ord(square[0]), int(square[1])
    return {("column", column), ("row", row), ("rising", column - row), ("falling", column + row)}


def chessQueen(q: str) -> list[str]:
    attacked = lines_through(q)
    board = (letter + digit for letter in "abcdefgh" for digit in "12345678")
    return [square for square in board if attacked.isdisjoint(lines_through(square))]
