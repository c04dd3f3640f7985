from __future__ import annotations


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        unpaired = len(nums)
        for index, value in enumerate(nums):
            unpaired ^= index ^ value
        return unpaired
