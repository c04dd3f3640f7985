#include <queue>
#include <unordered_map>
using namespace std;

class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (!node) return nullptr;
        unordered_map<Node*, Node*> copies{{node, new Node(node->val)}};
        queue<Node*> waiting;
        waiting.push(node);
        while (!waiting.empty()) {
            Node* original = waiting.front();
            waiting.pop();
            for (Node* neighbor : original->neighbors) {
                if (!copies.count(neighbor)) {
                    copies[neighbor] = new Node(neighbor->val);
                    waiting.push(neighbor);
                }
                copies[original]->neighbors.push_back(copies[neighbor]);
            }
        }
        return copies[node];
    }
};
