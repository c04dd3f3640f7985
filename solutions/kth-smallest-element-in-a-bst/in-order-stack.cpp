#include <stack>
using namespace std;

class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        stack<TreeNode*> path;
        TreeNode* next = root;
        for (int place = 1; ; place++) {
            for (; next; next = next->left) path.push(next);
            TreeNode* node = path.top();
            path.pop();
            if (place == k) return node->val;
            next = node->right;
        }
    }
};
