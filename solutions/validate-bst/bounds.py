from __future__ import annotations

from math import inf


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        def lies_between(node: TreeNode | None, low: float, high: float) -> bool:
            if node is None:
                return True
            if not low < node.val < high:
                return False
            return lies_between(node.left, low, node.val) and lies_between(node.right, node.val, high)

        return lies_between(root, -inf, inf)
