from __future__ import annotations


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        cells = [0] * (len(num1) + len(num2))
        for i, a in enumerate(map(int, num1)):
            for j, b in enumerate(map(int, num2)):
                cells[i + j + 1] += a * b
        carry = 0
        for at in reversed(range(len(cells))):
            carry, cells[at] = divmod(cells[at] + carry, 10)
        return "".join(map(str, cells)).lstrip("0") or "0"
