from __future__ import annotations

import heapq


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        ends: list[int] = []
        for start, end in sorted(intervals):
            if ends and ends[0] <= start:
                heapq.heappop(ends)
            heapq.heappush(ends, end)
        return len(ends)
