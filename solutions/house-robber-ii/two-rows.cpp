#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        int n = nums.size();
        if (n == 1) return nums[0];
        return max(robRow(nums, 0, n - 1), robRow(nums, 1, n));
    }

private:
    int robRow(const vector<int>& nums, int start, int end) {
        int before = 0, best = 0;
        for (int house = start; house < end; house++) {
            int taking = before + nums[house];
            before = best;
            best = max(best, taking);
        }
        return best;
    }
};
