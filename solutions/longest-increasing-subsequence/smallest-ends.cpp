#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        // Entry i is the smallest value that ends a rising subsequence of i + 1 values.
        vector<int> ends;
        for (int value : nums) {
            auto at = lower_bound(ends.begin(), ends.end(), value);
            if (at == ends.end()) ends.push_back(value);
            else *at = value;
        }
        return ends.size();
    }
};
