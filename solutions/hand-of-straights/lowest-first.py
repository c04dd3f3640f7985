from __future__ import annotations

from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for start in sorted(left):
            straights = left[start]
            if straights == 0:
                continue
            for card in range(start, start + groupSize):
                if left[card] < straights:
                    return False
                left[card] -= straights
        return True
