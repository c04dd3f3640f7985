from __future__ import annotations


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        total = sum(nums)
        if abs(target) > total or (total + target) % 2 == 1:
            return 0
        # What the values with a plus sign have to add up to.
        plus = (total + target) // 2
        ways = [1] + [0] * plus
        for value in nums:
            for subtotal in range(plus, value - 1, -1):
                ways[subtotal] += ways[subtotal - value]
        return ways[plus]
