from __future__ import annotations


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        # Entry j counts the ways to spell the first j letters of t from the part of s read so far.
        ways = [1] + [0] * len(t)
        for letter in s:
            # Downward, so that this letter is not used twice.
            for j in reversed(range(len(t))):
                if t[j] == letter:
                    ways[j + 1] += ways[j]
        return ways[-1]
