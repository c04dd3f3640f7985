from __future__ import annotations


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        from_start = 0
        while from_start != slow:
            from_start, slow = nums[from_start], nums[slow]
        return slow
