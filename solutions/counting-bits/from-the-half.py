from __future__ import annotations


class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        for i in range(1, n + 1):
            ones[i] = ones[i >> 1] + (i & 1)
        return ones
