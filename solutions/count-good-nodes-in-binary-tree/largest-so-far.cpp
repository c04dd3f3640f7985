#include <algorithm>
using namespace std;

class Solution {
public:
    int goodNodes(TreeNode* root) {
        return countGood(root, root->val);
    }

private:
    int countGood(TreeNode* node, int largestAbove) {
        if (!node) return 0;
        int largest = max(largestAbove, node->val);
        return (node->val >= largestAbove ? 1 : 0) + countGood(node->left, largest) + countGood(node->right, largest);
    }
};
