#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        vector<int> parents(edges.size() + 1);
        iota(parents.begin(), parents.end(), 0);
        for (const auto& edge : edges) {
            int a = rootOf(parents, edge[0]), b = rootOf(parents, edge[1]);
            if (a == b) return edge;
            parents[a] = b;
        }
        return {};
    }

private:
    int rootOf(vector<int>& parents, int node) {
        if (parents[node] != node) parents[node] = rootOf(parents, parents[node]);
        return parents[node];
    }
};
