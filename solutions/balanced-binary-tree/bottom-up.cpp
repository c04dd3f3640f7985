#include <algorithm>
#include <cstdlib>
using namespace std;

class Solution {
public:
    bool isBalanced(TreeNode* root) {
        return height(root) != UNBALANCED;
    }

private:
    static constexpr int UNBALANCED = -1;

    int height(TreeNode* node) {
        if (!node) return 0;
        int left = height(node->left);
        int right = height(node->right);
        if (left == UNBALANCED || right == UNBALANCED || abs(left - right) > 1) return UNBALANCED;
        return 1 + max(left, right);
    }
};
