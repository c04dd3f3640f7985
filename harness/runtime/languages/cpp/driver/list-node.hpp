// For a solution that defines no ListNode. `kata_list_value` is declared first.
struct ListNode {
  kata_list_value val;
  ListNode *next;
  ListNode() : val(), next(nullptr) {}
  ListNode(kata_list_value val, ListNode *next = nullptr) : val(val), next(next) {}
};
