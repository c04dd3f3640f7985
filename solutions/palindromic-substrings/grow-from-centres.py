from __future__ import annotations


class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        # Even centres are letters, and odd ones are the gaps between them.
        for centre in range(2 * len(s) - 1):
            left, right = centre // 2, (centre + 1) // 2
            while left >= 0 and right < len(s) and s[left] == s[right]:
                count += 1
                left -= 1
                right += 1
        return count
