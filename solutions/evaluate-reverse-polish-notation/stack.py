from __future__ import annotations

from operator import add, mul, sub


def divide(left: int, right: int) -> int:
    # `//` would round a negative result away from zero. A float is precise enough for 32-bit operands.
    return int(left / right)


OPERATORS = {"+": add, "-": sub, "*": mul, "/": divide}


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        values: list[int] = []
        for token in tokens:
            if token in OPERATORS:
                right = values.pop()
                left = values.pop()
                values.append(OPERATORS[token](left, right))
            else:
                values.append(int(token))
        return values[0]
