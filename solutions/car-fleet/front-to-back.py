from __future__ import annotations


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets = 0
        latest = 0.0
        for place, pace in sorted(zip(position, speed), reverse=True):
            time = (target - place) / pace
            if time > latest:
                fleets += 1
                latest = time
        return fleets
