from __future__ import annotations

from itertools import zip_longest


def merge_two(first: ListNode | None, second: ListNode | None) -> ListNode | None:
    before_head = tail = ListNode()
    while first and second:
        if first.val <= second.val:
            tail.next, first = first, first.next
        else:
            tail.next, second = second, second.next
        tail = tail.next
    tail.next = first or second
    return before_head.next


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        while len(lists) > 1:
            lists = [merge_two(first, second) for first, second in zip_longest(lists[::2], lists[1::2])]
        return lists[0] if lists else None
