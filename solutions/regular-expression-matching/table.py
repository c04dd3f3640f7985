from __future__ import annotations


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        m, n = len(s), len(p)
        # Entry [i][j] says whether s from i on is described by p from j on.
        matches = [[False] * (n + 1) for _ in range(m + 1)]
        matches[m][n] = True
        for i in reversed(range(m + 1)):
            for j in reversed(range(n)):
                fits = i < m and p[j] in (s[i], ".")
                if j + 1 < n and p[j + 1] == "*":
                    matches[i][j] = matches[i][j + 2] or (fits and matches[i + 1][j])
                else:
                    matches[i][j] = fits and matches[i + 1][j + 1]
        return matches[0][0]
