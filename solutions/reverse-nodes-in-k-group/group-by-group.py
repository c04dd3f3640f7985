from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        before_head = before = ListNode(0, head)
        while True:
            last = before
            for _ in range(k):
                last = last.next
                if not last:
                    return before_head.next
            first = rest = before.next
            # Building onto the node after the group joins that end at once.
            done = last.next
            while done is not last:
                node, rest = rest, rest.next
                node.next = done
                done = node
            before.next = last
            before = first
