from __future__ import annotations

KEYS = {"2": "abc", "3": "def", "4": "ghi", "5": "jkl", "6": "mno", "7": "pqrs", "8": "tuv", "9": "wxyz"}


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        found: list[str] = []

        def extend(text: str) -> None:
            if len(text) == len(digits):
                found.append(text)
                return
            for letter in KEYS[digits[len(text)]]:
                extend(text + letter)

        if digits:
            extend("")
        return found
