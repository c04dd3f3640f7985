from __future__ import annotations


def reverse(head: ListNode | None) -> ListNode | None:
    done = None
    while head:
        node, head = head, head.next
        node.next = done
        done = node
    return done


class Solution:
    def reorderList(self, head: ListNode) -> None:
        middle = fast = head
        while fast.next and fast.next.next:
            middle, fast = middle.next, fast.next.next
        front, back = head, reverse(middle.next)
        middle.next = None
        while back:
            moved, back = back, back.next
            moved.next = front.next
            front.next = moved
            front = moved.next
