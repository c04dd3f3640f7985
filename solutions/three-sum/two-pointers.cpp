#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        int n = nums.size();
        vector<vector<int>> triples;
        for (int first = 0; first < n && nums[first] <= 0; first++) {
            if (first > 0 && nums[first] == nums[first - 1]) continue;
            int low = first + 1, high = n - 1;
            while (low < high) {
                int sum = nums[first] + nums[low] + nums[high];
                if (sum < 0) {
                    low++;
                } else if (sum > 0) {
                    high--;
                } else {
                    triples.push_back({nums[first], nums[low], nums[high]});
                    low++;
                    while (low < high && nums[low] == nums[low - 1]) low++;
                }
            }
        }
        return triples;
    }
};
