#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = nums[0], endingHere = 0;
        for (int value : nums) {
            endingHere = max(endingHere, 0) + value;
            best = max(best, endingHere);
        }
        return best;
    }
};
