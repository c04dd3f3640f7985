#include <algorithm>
using namespace std;

class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        int low = min(p->val, q->val), high = max(p->val, q->val);
        TreeNode* node = root;
        while (node->val < low || node->val > high) node = node->val < low ? node->right : node->left;
        return node;
    }
};
