#include <algorithm>
#include <climits>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        int n = points.size(), total = 0;
        vector<bool> inTree(n);
        // The cheapest link from each point to the tree. The first joins for nothing.
        vector<int> costs(n, INT_MAX);
        costs[0] = 0;
        for (int round = 0; round < n; round++) {
            int nearest = -1;
            for (int point = 0; point < n; point++) {
                if (!inTree[point] && (nearest < 0 || costs[point] < costs[nearest])) nearest = point;
            }
            inTree[nearest] = true;
            total += costs[nearest];
            int x = points[nearest][0], y = points[nearest][1];
            for (int point = 0; point < n; point++) {
                costs[point] = min(costs[point], abs(points[point][0] - x) + abs(points[point][1] - y));
            }
        }
        return total;
    }
};
