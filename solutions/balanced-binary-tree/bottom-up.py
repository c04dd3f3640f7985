from __future__ import annotations

UNBALANCED = -1


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def height(node: TreeNode | None) -> int:
            if node is None:
                return 0
            left, right = height(node.left), height(node.right)
            if UNBALANCED in (left, right) or abs(left - right) > 1:
                return UNBALANCED
            return 1 + max(left, right)

        return height(root) != UNBALANCED
