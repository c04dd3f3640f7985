from __future__ import annotations


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        # The least totals with which one can stand on the two steps below the next.
        two_below, one_below = 0, 0
        for toll in cost:
            two_below, one_below = one_below, toll + min(two_below, one_below)
        return min(two_below, one_below)
