from __future__ import annotations


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        missing = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            missing[course] += 1
        # The loop also reaches the courses that it adds.
        ready = [course for course in range(numCourses) if missing[course] == 0]
        for taken in ready:
            for course in unlocks[taken]:
                missing[course] -= 1
                if missing[course] == 0:
                    ready.append(course)
        return len(ready) == numCourses
