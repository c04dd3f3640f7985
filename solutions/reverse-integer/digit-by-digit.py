from __future__ import annotations


class Solution:
    def reverse(self, x: int) -> int:
        tenth_of_limit = 2**31 // 10
        # divmod rounds down, so the sign is set aside.
        rest, result = abs(x), 0
        while rest:
            # The digit need not be tested: in tenth place it is at most 2, which fits.
            if result > tenth_of_limit:
                return 0
            rest, digit = divmod(rest, 10)
            result = result * 10 + digit
        return -result if x < 0 else result
