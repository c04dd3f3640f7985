from __future__ import annotations


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        before: list[list[int]] = []
        after: list[list[int]] = []
        start, end = newInterval
        for interval in intervals:
            if interval[1] < start:
                before.append(interval)
            elif interval[0] > end:
                after.append(interval)
            else:
                start, end = min(start, interval[0]), max(end, interval[1])
        return [*before, [start, end], *after]
