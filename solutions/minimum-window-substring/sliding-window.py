from __future__ import annotations

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        lacking = Counter(t)  # A negative number is a surplus.
        missing = len(t)
        best_start, best_length = 0, len(s) + 1
        start = 0
        for end, letter in enumerate(s):
            if lacking[letter] > 0:
                missing -= 1
            lacking[letter] -= 1
            while missing == 0:
                if end - start + 1 < best_length:
                    best_start, best_length = start, end - start + 1
                lacking[s[start]] += 1
                if lacking[s[start]] > 0:
                    missing += 1
                start += 1
        return "" if best_length > len(s) else s[best_start : best_start + best_length]
