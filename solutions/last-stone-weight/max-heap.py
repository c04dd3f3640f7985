from __future__ import annotations

import heapq


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        # heapq gives the smallest first, so the weights are negated.
        heap = [-stone for stone in stones]
        heapq.heapify(heap)
        while len(heap) > 1:
            heaviest = -heapq.heappop(heap)
            second = -heapq.heappop(heap)
            if heaviest > second:
                heapq.heappush(heap, -(heaviest - second))
        return -heap[0] if heap else 0
