#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> levelOrder(Node* root) {
        vector<vector<int>> levels;
        vector<Node*> level;
        if (root) level.push_back(root);
        while (!level.empty()) {
            vector<int> values;
            vector<Node*> below;
            for (Node* node : level) {
                values.push_back(node->val);
                below.insert(below.end(), node->children.begin(), node->children.end());
            }
            levels.push_back(std::move(values));
            level = std::move(below);
        }
        return levels;
    }
};
