#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) {
        int n = nums.size(), jumps = 0, levelEnd = 0, farthest = 0;
        for (int i = 0; i < n; i++) {
            if (i > levelEnd) {
                jumps++;
                levelEnd = farthest;
            }
            farthest = max(farthest, i + nums[i]);
        }
        return jumps;
    }
};
