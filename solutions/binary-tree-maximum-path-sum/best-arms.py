from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        best = root.val

        def gain(node: TreeNode | None) -> int:
            """The most that a path from above can gain by going on into this subtree."""
            nonlocal best
            if node is None:
                return 0
            left, right = gain(node.left), gain(node.right)
            best = max(best, node.val + left + right)
            return max(0, node.val + max(left, right))

        gain(root)
        return best
