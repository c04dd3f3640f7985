from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        # The best balance at the end of a day: with a share, having sold that day, and free to buy the next.
        holding, sold, free = -prices[0], 0, 0
        for price in prices:
            holding, sold, free = max(holding, free - price), holding + price, max(free, sold)
        return max(sold, free)
