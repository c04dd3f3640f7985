#include <vector>
using namespace std;

class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        if ((int)edges.size() != n - 1) return false;
        vector<vector<int>> neighbours(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }
        vector<bool> reached(n);
        reached[0] = true;
        vector<int> found = {0};
        for (size_t next = 0; next < found.size(); next++) {
            for (int other : neighbours[found[next]]) {
                if (reached[other]) continue;
                reached[other] = true;
                found.push_back(other);
            }
        }
        return (int)found.size() == n;
    }
};
