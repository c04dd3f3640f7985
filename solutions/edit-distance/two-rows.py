from __future__ import annotations


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        # Entry j is the distance from the part of word1 read so far to the first j letters of word2.
        above = list(range(len(word2) + 1))
        for i, letter in enumerate(word1):
            row = [i + 1]
            for j, other in enumerate(word2):
                replacing = above[j] + (letter != other)
                deleting = above[j + 1] + 1
                inserting = row[j] + 1
                row.append(min(replacing, deleting, inserting))
            above = row
        return above[-1]
