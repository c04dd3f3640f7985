from __future__ import annotations


class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.is_word = False

    def matches(self, pattern: str, at: int) -> bool:
        if at == len(pattern):
            return self.is_word
        if pattern[at] == ".":
            return any(child.matches(pattern, at + 1) for child in self.children.values())
        child = self.children.get(pattern[at])
        return child is not None and child.matches(pattern, at + 1)


class WordDictionary:
    def __init__(self) -> None:
        self.root = TrieNode()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        return self.root.matches(word, 0)
