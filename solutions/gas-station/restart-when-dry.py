from __future__ import annotations


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        if sum(gas) < sum(cost):
            return -1
        start = tank = 0
        for station, fuel in enumerate(gas):
            tank += fuel - cost[station]
            if tank < 0:
                start, tank = station + 1, 0
        return start
