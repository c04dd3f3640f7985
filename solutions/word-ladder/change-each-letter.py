from __future__ import annotations

from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unreached = set(wordList)
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for at in range(len(word)):
                before, after = word[:at], word[at + 1 :]
                for letter in ascii_lowercase:
                    changed = before + letter + after
                    if changed in unreached:
                        unreached.remove(changed)
                        queue.append((changed, length + 1))
        return 0
