from __future__ import annotations


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        unpaired = 0
        for value in nums:
            unpaired ^= value
        return unpaired
