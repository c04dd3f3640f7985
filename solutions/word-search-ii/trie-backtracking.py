from __future__ import annotations


class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        # The word that ends here, until it is found.
        self.word: str | None = None


def trie_of(words: list[str]) -> TrieNode:
    root = TrieNode()
    for word in words:
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.word = word
    return root


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, columns = len(board), len(board[0])
        found = []

        def visit(row: int, column: int, parent: TrieNode) -> None:
            letter = board[row][column]
            node = parent.children.get(letter)
            if node is None:
                return
            if node.word:
                found.append(node.word)
                node.word = None
            board[row][column] = "#"
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns:
                    visit(r, c, node)
            board[row][column] = letter
            if not node.children:
                del parent.children[letter]

        root = trie_of(words)
        for row in range(rows):
            for column in range(columns):
                visit(row, column, root)
        return found
