#include <vector>
using namespace std;

class Solution {
public:
    int missingNumber(vector<int>& nums) {
        int n = nums.size(), unpaired = n;
        for (int i = 0; i < n; i++) unpaired ^= i ^ nums[i];
        return unpaired;
    }
};
