from __future__ import annotations

from math import inf


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
        for start, end, time in times:
            links[start].append((end, time))
        unsettled = {node: 0 if node == k else inf for node in range(1, n + 1)}
        now = 0
        while unsettled:
            node = min(unsettled, key=unsettled.get)
            now = unsettled.pop(node)
            if now == inf:
                return -1
            for end, time in links[node]:
                if end in unsettled:
                    unsettled[end] = min(unsettled[end], now + time)
        return now
