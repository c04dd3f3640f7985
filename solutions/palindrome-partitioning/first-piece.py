from __future__ import annotations


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        found: list[list[str]] = []
        pieces: list[str] = []

        def cut_from(start: int) -> None:
            if start == len(s):
                found.append(pieces.copy())
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece == piece[::-1]:
                    pieces.append(piece)
                    cut_from(end)
                    pieces.pop()

        cut_from(0)
        return found
