from __future__ import annotations


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        # Entry j says whether i letters of s1 and j of s2 can make the start of s3. Until it is set, it is about i - 1.
        can_make = [False] * (len(s2) + 1)
        for i in range(len(s1) + 1):
            for j in range(len(s2) + 1):
                from_first = i > 0 and can_make[j] and s1[i - 1] == s3[i + j - 1]
                from_second = j > 0 and can_make[j - 1] and s2[j - 1] == s3[i + j - 1]
                can_make[j] = i + j == 0 or from_first or from_second
        return can_make[-1]
