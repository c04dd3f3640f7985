from __future__ import annotations


class MinStack:
    def __init__(self) -> None:
        # Each value, with the minimum up to it.
        self.entries: list[tuple[int, int]] = []

    def push(self, val: int) -> None:
        minimum = min(val, self.getMin()) if self.entries else val
        self.entries.append((val, minimum))

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1][0]

    def getMin(self) -> int:
        return self.entries[-1][1]
