from __future__ import annotations


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        routes = [1] * n
        for _ in range(m - 1):
            # An entry holds the count of the square above until it is added to.
            for column in range(1, n):
                routes[column] += routes[column - 1]
        return routes[-1]
