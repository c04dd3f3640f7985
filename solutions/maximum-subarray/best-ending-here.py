from __future__ import annotations


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, ending_here = nums[0], 0
        for value in nums:
            ending_here = max(ending_here, 0) + value
            best = max(best, ending_here)
        return best
