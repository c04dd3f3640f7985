from __future__ import annotations


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int, left: int) -> None:
            if left == 0:
                found.append(chosen.copy())
            for index in range(start, len(candidates)):
                value = candidates[index]
                if value > left:
                    break
                if index > start and value == candidates[index - 1]:
                    continue
                chosen.append(value)
                extend(index + 1, left - value)
                chosen.pop()

        extend(0, target)
        return found
