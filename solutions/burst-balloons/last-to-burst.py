from __future__ import annotations


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        n = len(row)
        # Entry [left][right] is the highest score for the balloons strictly between those two.
        best = [[0] * n for _ in range(n)]
        for left in reversed(range(n - 2)):
            for right in range(left + 2, n):
                ends = row[left] * row[right]
                best[left][right] = max(
                    best[left][last] + best[last][right] + ends * row[last] for last in range(left + 1, right)
                )
        return best[0][n - 1]
