from __future__ import annotations


class Solution:
    def rob(self, nums: list[int]) -> int:
        # The best hauls from the houses so far, without the latest one and with it allowed.
        before, best = 0, 0
        for coins in nums:
            before, best = best, max(best, before + coins)
        return best
