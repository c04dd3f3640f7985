from __future__ import annotations

import heapq


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        largest = nums[:k]
        heapq.heapify(largest)
        for index in range(k, len(nums)):
            heapq.heappushpop(largest, nums[index])
        return largest[0]
