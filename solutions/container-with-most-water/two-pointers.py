from __future__ import annotations


class Solution:
    def maxArea(self, height: list[int]) -> int:
        most = 0
        left, right = 0, len(height) - 1
        while left < right:
            most = max(most, (right - left) * min(height[left], height[right]))
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return most
