from __future__ import annotations

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        onward: dict[str, list[str]] = defaultdict(list)
        # Latest first, so that pop gives the earliest.
        for start, end in sorted(tickets, reverse=True):
            onward[start].append(end)
        backwards: list[str] = []

        def visit(airport: str) -> None:
            while onward[airport]:
                visit(onward[airport].pop())
            backwards.append(airport)

        visit("JFK")
        return backwards[::-1]
