from __future__ import annotations


class Solution:
    def trap(self, height: list[int]) -> int:
        water = level = 0
        left, right = 0, len(height) - 1
        while left < right:
            if height[left] < height[right]:
                lower = height[left]
                left += 1
            else:
                lower = height[right]
                right -= 1
            level = max(level, lower)
            water += level - lower
        return water
