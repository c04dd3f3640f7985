from __future__ import annotations


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last = {letter: at for at, letter in enumerate(s)}
        lengths = []
        start = end = 0
        for at, letter in enumerate(s):
            end = max(end, last[letter])
            if at == end:
                lengths.append(end - start + 1)
                start = at + 1
        return lengths
