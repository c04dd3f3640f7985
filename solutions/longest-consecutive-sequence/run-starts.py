from __future__ import annotations


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = set(nums)
        longest = 0
        for start in values:
            if start - 1 in values:
                continue
            length = 1
            while start + length in values:
                length += 1
            longest = max(longest, length)
        return longest
