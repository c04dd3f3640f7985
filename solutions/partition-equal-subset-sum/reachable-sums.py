from __future__ import annotations


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        can_make = [True] + [False] * half
        for value in nums:
            # Downward, so that a sum made with this value is not built on again.
            for total in range(half, value - 1, -1):
                if can_make[total - value]:
                    can_make[total] = True
        return can_make[half]
