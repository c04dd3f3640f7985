from __future__ import annotations


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reach = 0
        for index, jump in enumerate(nums):
            if index > reach:
                return False
            reach = max(reach, index + jump)
        return True
