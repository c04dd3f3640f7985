class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode* reversed = nullptr;
        ListNode* rest = head;
        while (rest) {
            ListNode* node = rest;
            rest = node->next;
            node->next = reversed;
            reversed = node;
        }
        return reversed;
    }
};
