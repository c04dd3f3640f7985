from __future__ import annotations

import heapq


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        # heapq gives the smallest first, so the squared distances are negated.
        nearest: list[tuple[int, int, int]] = []
        for x, y in points:
            heapq.heappush(nearest, (-(x * x + y * y), x, y))
            if len(nearest) > k:
                heapq.heappop(nearest)
        return [[x, y] for _, x, y in nearest]
