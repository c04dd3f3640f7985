from __future__ import annotations


class Solution:
    def numberOf1Bits(self, n: int) -> int:
        ones = 0
        while n:
            ones += n & 1
            n >>= 1
        return ones
