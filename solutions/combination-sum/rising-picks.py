from __future__ import annotations


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int, left: int) -> None:
            if left == 0:
                found.append(chosen.copy())
            for index in range(start, len(candidates)):
                if candidates[index] > left:
                    break
                chosen.append(candidates[index])
                # From the same index, since a candidate may be used again.
                extend(index, left - candidates[index])
                chosen.pop()

        extend(0, target)
        return found
