from __future__ import annotations

from collections import deque

EMPTY = 2**31 - 1


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, columns = len(rooms), len(rooms[0])
        queue = deque((row, column) for row in range(rows) for column in range(columns) if rooms[row][column] == 0)
        while queue:
            row, column = queue.popleft()
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and rooms[r][c] == EMPTY:
                    rooms[r][c] = rooms[row][column] + 1
                    queue.append((r, c))
