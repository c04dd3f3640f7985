from __future__ import annotations


class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = level_end = farthest = 0
        for index, length in enumerate(nums):
            if index > level_end:
                jumps += 1
                level_end = farthest
            farthest = max(farthest, index + length)
        return jumps
