from __future__ import annotations


class Solution:
    def compress(self, chars: list[str]) -> int:
        written = start = 0
        while start < len(chars):
            end = start + 1
            while end < len(chars) and chars[end] == chars[start]:
                end += 1
            count = str(end - start) if end - start > 1 else ""
            for char in chars[start] + count:
                chars[written] = char
                written += 1
            start = end
        return written
