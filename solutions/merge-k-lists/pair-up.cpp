#include <vector>
using namespace std;

class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        // Each round leaves its results in the places that are multiples of twice the gap.
        for (size_t gap = 1; gap < lists.size(); gap *= 2) {
            for (size_t index = 0; index + gap < lists.size(); index += 2 * gap) {
                lists[index] = mergeTwo(lists[index], lists[index + gap]);
            }
        }
        return lists.empty() ? nullptr : lists[0];
    }

private:
    static ListNode* mergeTwo(ListNode* first, ListNode* second) {
        ListNode beforeHead;
        ListNode* tail = &beforeHead;
        while (first && second) {
            ListNode*& smaller = first->val <= second->val ? first : second;
            tail->next = smaller;
            tail = smaller;
            smaller = smaller->next;
        }
        tail->next = first ? first : second;
        return beforeHead.next;
    }
};
