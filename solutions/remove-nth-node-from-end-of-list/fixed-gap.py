from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode, n: int) -> ListNode | None:
        before_head = ahead = behind = ListNode(0, head)
        for _ in range(n):
            ahead = ahead.next
        while ahead.next:
            ahead, behind = ahead.next, behind.next
        behind.next = behind.next.next
        return before_head.next
