from __future__ import annotations

from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        maximums = []
        queue: deque[int] = deque()  # Indices, whose values fall from front to back.
        for index, value in enumerate(nums):
            while queue and nums[queue[-1]] <= value:
                queue.pop()
            queue.append(index)
            if queue[0] == index - k:
                queue.popleft()
            if index >= k - 1:
                maximums.append(nums[queue[0]])
        return maximums
