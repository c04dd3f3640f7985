from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        done, rest = None, head
        while rest:
            node, rest = rest, rest.next
            node.next = done
            done = node
        return done
