from __future__ import annotations


class Solution:
    def getSum(self, a: int, b: int) -> int:
        # Python's integers never overflow, so the carry has to be cut off at 32 bits.
        mask = 0xFFFFFFFF
        total, carry = a & mask, b & mask
        while carry:
            total, carry = total ^ carry, ((total & carry) << 1) & mask
        is_negative = total >> 31
        return total | ~mask if is_negative else total
