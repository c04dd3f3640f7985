from __future__ import annotations


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        # Entry j is the answer for the part of text1 read so far and the first j letters of text2.
        above = [0] * (len(text2) + 1)
        for letter in text1:
            row = [0]
            for j, other in enumerate(text2):
                row.append(above[j] + 1 if letter == other else max(above[j + 1], row[j]))
            above = row
        return above[-1]
