from __future__ import annotations

from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        # Entry i is the smallest value that ends a rising subsequence of i + 1 values.
        ends: list[int] = []
        for value in nums:
            at = bisect_left(ends, value)
            if at == len(ends):
                ends.append(value)
            else:
                ends[at] = value
        return len(ends)
