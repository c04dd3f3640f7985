from __future__ import annotations


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count_good(node: TreeNode | None, largest_above: int) -> int:
            if node is None:
                return 0
            largest = max(largest_above, node.val)
            return int(node.val >= largest_above) + count_good(node.left, largest) + count_good(node.right, largest)

        return count_good(root, root.val)
