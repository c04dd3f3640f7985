#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int n = grid.size();
        // For each time, the cells to explore then.
        vector<vector<pair<int, int>>> waiting(n * n);
        waiting[grid[0][0]].emplace_back(0, 0);
        vector<vector<bool>> seen(n, vector<bool>(n));
        seen[0][0] = true;
        for (int time = 0;; time++) {
            while (!waiting[time].empty()) {
                auto [row, column] = waiting[time].back();
                waiting[time].pop_back();
                if (row == n - 1 && column == n - 1) return time;
                for (auto [r, c] : {pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
                    if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
                    seen[r][c] = true;
                    waiting[max(time, grid[r][c])].emplace_back(r, c);
                }
            }
        }
    }
};
