#include <algorithm>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> values(nums.begin(), nums.end());
        int longest = 0;
        for (int start : values) {
            if (values.contains(start - 1)) continue;
            int length = 1;
            while (values.contains(start + length)) length++;
            longest = max(longest, length);
        }
        return longest;
    }
};
