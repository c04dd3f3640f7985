from __future__ import annotations


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen: dict[str, int] = {}
        start = longest = 0
        for end, character in enumerate(s):
            start = max(start, last_seen.get(character, -1) + 1)
            last_seen[character] = end
            longest = max(longest, end - start + 1)
        return longest
