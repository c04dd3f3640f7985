from __future__ import annotations


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        longest = max(map(len, words))
        # Entry i says whether the first i letters can be cut into words.
        can_cut = [True]
        for end in range(1, len(s) + 1):
            starts = range(max(0, end - longest), end)
            can_cut.append(any(can_cut[start] and s[start:end] in words for start in starts))
        return can_cut[-1]
