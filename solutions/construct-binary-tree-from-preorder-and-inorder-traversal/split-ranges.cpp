#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        int count = inorder.size();
        for (int place = 0; place < count; place++) places[inorder[place]] = place;
        next = 0;
        return build(preorder, 0, count);
    }

private:
    unordered_map<int, int> places;
    int next = 0;

    // The subtree whose values are inorder[start] up to, but not including, inorder[end].
    TreeNode* build(const vector<int>& preorder, int start, int end) {
        if (start == end) return nullptr;
        TreeNode* node = new TreeNode(preorder[next++]);
        int place = places[node->val];
        node->left = build(preorder, start, place);
        node->right = build(preorder, place + 1, end);
        return node;
    }
};
