from __future__ import annotations


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        if len(edges) != n - 1:
            return False
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        reached = {0}
        queue = [0]
        for node in queue:
            for other in neighbours[node]:
                if other not in reached:
                    reached.add(other)
                    queue.append(other)
        return len(reached) == n
