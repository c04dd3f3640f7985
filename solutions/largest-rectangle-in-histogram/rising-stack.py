from __future__ import annotations


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        rising: list[int] = []
        largest = 0
        # A bar of height 0 past the end closes all that are still open.
        for right, bar in enumerate([*heights, 0]):
            while rising and heights[rising[-1]] >= bar:
                height = heights[rising.pop()]
                left = rising[-1] if rising else -1
                largest = max(largest, height * (right - left - 1))
            rising.append(right)
        return largest
