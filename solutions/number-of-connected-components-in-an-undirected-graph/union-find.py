from __future__ import annotations


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parents = list(range(n))

        def root_of(node: int) -> int:
            while parents[node] != node:
                parents[node] = parents[parents[node]]
                node = parents[node]
            return node

        components = n
        for a, b in edges:
            if root_of(a) != root_of(b):
                parents[root_of(a)] = root_of(b)
                components -= 1
        return components
