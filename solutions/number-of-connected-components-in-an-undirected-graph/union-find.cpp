#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> parents(n);
        iota(parents.begin(), parents.end(), 0);
        int components = n;
        for (const auto& edge : edges) {
            int a = rootOf(parents, edge[0]), b = rootOf(parents, edge[1]);
            if (a == b) continue;
            parents[a] = b;
            components--;
        }
        return components;
    }

private:
    int rootOf(vector<int>& parents, int node) {
        if (parents[node] != node) parents[node] = rootOf(parents, parents[node]);
        return parents[node];
    }
};
