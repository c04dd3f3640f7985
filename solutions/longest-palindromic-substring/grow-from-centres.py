from __future__ import annotations


class Solution:
    def longestPalindrome(self, s: str) -> str:
        start, length = 0, 0
        # Even centres are characters, and odd ones are the gaps between them.
        for centre in range(2 * len(s) - 1):
            left, right = centre // 2, (centre + 1) // 2
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left -= 1
                right += 1
            if right - left - 1 > length:
                start, length = left + 1, right - left - 1
        return s[start : start + length]
