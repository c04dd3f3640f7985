from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        places = {value: place for place, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(start: int, end: int) -> TreeNode | None:
            """The subtree whose values are inorder[start:end]."""
            if start == end:
                return None
            node = TreeNode(next(roots))
            node.left = build(start, places[node.val])
            node.right = build(places[node.val] + 1, end)
            return node

        return build(0, len(inorder))
