from __future__ import annotations


class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        at = 0
        while at < len(s):
            start = s.index("#", at) + 1
            at = start + int(s[at : start - 1])
            strs.append(s[start:at])
        return strs
