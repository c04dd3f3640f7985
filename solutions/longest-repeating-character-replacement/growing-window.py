from __future__ import annotations

from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: Counter[str] = Counter()
        start = 0
        # The highest count so far. It need not fall, since only a higher one can give a longer run.
        most = 0
        for end, letter in enumerate(s):
            counts[letter] += 1
            most = max(most, counts[letter])
            if end - start + 1 > most + k:
                counts[s[start]] -= 1
                start += 1
        return len(s) - start
