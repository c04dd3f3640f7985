from __future__ import annotations


class Solution:
    def numDecodings(self, s: str) -> int:
        # The readings of the digits so far, without the latest one and with it.
        before, ways = 0, 1
        for at, digit in enumerate(s):
            alone = 0 if digit == "0" else ways
            joined = before if at > 0 and 10 <= int(s[at - 1 : at + 1]) <= 26 else 0
            before, ways = ways, alone + joined
        return ways
