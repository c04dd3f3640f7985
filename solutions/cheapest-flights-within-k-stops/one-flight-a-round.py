from __future__ import annotations

from math import inf


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        prices = [inf] * n
        prices[src] = 0
        for _ in range(k + 1):
            # A copy, so that a round adds only one flight to a trip.
            before = prices.copy()
            for start, end, price in flights:
                if before[start] + price < prices[end]:
                    prices[end] = before[start] + price
        return -1 if prices[dst] == inf else prices[dst]
