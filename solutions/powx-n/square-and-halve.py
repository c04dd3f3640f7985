from __future__ import annotations


class Solution:
    def myPow(self, x: float, n: int) -> float:
        base, exponent = (1 / x, -n) if n < 0 else (x, n)
        result = 1.0
        while exponent > 0:
            if exponent % 2 == 1:
                result *= base
            base *= base
            exponent //= 2
        return result
