from __future__ import annotations


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        x, y = points[0]
        outside = points[1:]
        # The cheapest link from each point outside to the tree.
        costs = [abs(a - x) + abs(b - y) for a, b in outside]
        total = 0
        while outside:
            nearest = costs.index(min(costs))
            total += costs.pop(nearest)
            x, y = outside.pop(nearest)
            for index, (a, b) in enumerate(outside):
                cost = abs(a - x) + abs(b - y)
                if cost < costs[index]:
                    costs[index] = cost
        return total
