from __future__ import annotations


class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for bit in range(32):
            result = (result << 1) | ((n >> bit) & 1)
        return result
