class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        ListNode beforeHead(0, head);
        ListNode* ahead = &beforeHead;
        ListNode* behind = &beforeHead;
        for (int step = 0; step < n; step++) ahead = ahead->next;
        while (ahead->next) {
            ahead = ahead->next;
            behind = behind->next;
        }
        ListNode* removed = behind->next;
        behind->next = removed->next;
        delete removed;
        return beforeHead.next;
    }
};
