#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = nums[0];
        // The extreme products of the runs that end at the latest value.
        int highest = 1, lowest = 1;
        for (int value : nums) {
            int fromHighest = highest * value, fromLowest = lowest * value;
            highest = max({value, fromHighest, fromLowest});
            lowest = min({value, fromHighest, fromLowest});
            best = max(best, highest);
        }
        return best;
    }
};
