from __future__ import annotations


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parents = list(range(len(edges) + 1))

        def root_of(node: int) -> int:
            while parents[node] != node:
                parents[node] = parents[parents[node]]
                node = parents[node]
            return node

        for a, b in edges:
            if root_of(a) == root_of(b):
                return [a, b]
            parents[root_of(a)] = root_of(b)
        return []
