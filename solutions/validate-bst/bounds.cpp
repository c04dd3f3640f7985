#include <climits>
using namespace std;

class Solution {
public:
    bool isValidBST(TreeNode* root) {
        // A node may hold any int, so the first bounds have to be wider.
        return liesBetween(root, LLONG_MIN, LLONG_MAX);
    }

private:
    bool liesBetween(TreeNode* node, long long low, long long high) {
        if (!node) return true;
        if (node->val <= low || node->val >= high) return false;
        return liesBetween(node->left, low, node->val) && liesBetween(node->right, node->val, high);
    }
};
