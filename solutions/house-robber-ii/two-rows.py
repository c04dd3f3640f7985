from __future__ import annotations


class Solution:
    def rob(self, nums: list[int]) -> int:
        def rob_row(start: int, end: int) -> int:
            before, best = 0, 0
            for house in range(start, end):
                before, best = best, max(best, before + nums[house])
            return best

        if len(nums) == 1:
            return nums[0]
        return max(rob_row(0, len(nums) - 1), rob_row(1, len(nums)))
