from __future__ import annotations


class Solution:
    def climbStairs(self, n: int) -> int:
        below, ways = 1, 1
        for _ in range(n - 1):
            below, ways = ways, below + ways
        return ways
