#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxCoins(vector<int>& nums) {
        int n = nums.size() + 2;
        vector<int> row(n, 1);
        copy(nums.begin(), nums.end(), row.begin() + 1);
        // Entry [left][right] is the highest score for the balloons strictly between those two.
        vector<vector<int>> best(n, vector<int>(n, 0));
        for (int left = n - 3; left >= 0; left--) {
            for (int right = left + 2; right < n; right++) {
                for (int last = left + 1; last < right; last++) {
                    int score = best[left][last] + best[last][right] + row[left] * row[last] * row[right];
                    best[left][right] = max(best[left][right], score);
                }
            }
        }
        return best[0][n - 1];
    }
};
