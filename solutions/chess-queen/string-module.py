from __future__ import annotations

import string

COLUMNS = string.ascii_lowercase[:8]


def chessQueen(q: str) -> list[str]:
    queen_column, queen_row = COLUMNS.index(q[0]), int(q[1])
    safe = []
    for column, letter in enumerate(COLUMNS):
        for row in range(1, 9):
            across, up = abs(column - queen_column), abs(row - queen_row)
            if across != 0 and up != 0 and across != up:
                safe.append(f"{letter}{row}")
    return safe
