from __future__ import annotations


class Solution:
    def checkValidString(self, s: str) -> bool:
        fewest_open = most_open = 0
        for char in s:
            fewest_open = max(0, fewest_open + (1 if char == "(" else -1))
            most_open += -1 if char == ")" else 1
            if most_open < 0:
                return False
        return fewest_open == 0
