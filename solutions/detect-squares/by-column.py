from __future__ import annotations

from collections import Counter, defaultdict


class DetectSquares:
    def __init__(self) -> None:
        self.columns: dict[int, Counter[int]] = defaultdict(Counter)

    def add(self, point: list[int]) -> None:
        x, y = point
        self.columns[x][y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        ways = 0
        for other_y, copies in self.columns[x].items():
            side = other_y - y
            if side == 0:
                continue
            for other_x in (x - side, x + side):
                if column := self.columns.get(other_x):
                    ways += copies * column[y] * column[other_y]
        return ways
