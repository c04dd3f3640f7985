from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}
        node = head
        while node:
            copies[node] = Node(node.val)
            node = node.next
        for original, copy in copies.items():
            copy.next = copies.get(original.next)
            copy.random = copies.get(original.random)
        return copies.get(head)
