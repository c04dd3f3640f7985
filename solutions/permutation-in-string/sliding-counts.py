from __future__ import annotations

from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        lacking = Counter(s1)
        for end, letter in enumerate(s2):
            lacking[letter] -= 1
            if end >= len(s1):
                lacking[s2[end - len(s1)]] += 1
            if not any(lacking.values()):
                return True
        return False
