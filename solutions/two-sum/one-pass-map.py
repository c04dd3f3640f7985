from __future__ import annotations


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        positions: dict[int, int] = {}
        for index, value in enumerate(nums):
            if target - value in positions:
                return [positions[target - value], index]
            positions[value] = index
        return []
