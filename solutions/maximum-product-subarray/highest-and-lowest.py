from __future__ import annotations


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        # The extreme products of the runs that end at the latest value.
        highest = lowest = 1
        for value in nums:
            candidates = (value, highest * value, lowest * value)
            highest, lowest = max(candidates), min(candidates)
            best = max(best, highest)
        return best
