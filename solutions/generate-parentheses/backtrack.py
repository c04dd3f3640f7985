from __future__ import annotations


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        balanced = []

        def extend(prefix: str, opened: int, closed: int) -> None:
            if closed == n:
                balanced.append(prefix)
            if opened < n:
                extend(prefix + "(", opened + 1, closed)
            if closed < opened:
                extend(prefix + ")", opened, closed + 1)

        extend("", 0, 0)
        return balanced
