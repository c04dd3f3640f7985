#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 == 1) return false;
        int half = total / 2;
        vector<bool> canMake(half + 1, false);
        canMake[0] = true;
        for (int value : nums) {
            // Downward, so that a sum made with this value is not built on again.
            for (int sum = half; sum >= value; sum--) {
                if (canMake[sum - value]) canMake[sum] = true;
            }
        }
        return canMake[half];
    }
};
