#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> found;
        vector<int> chosen;
        extend(nums, 0, chosen, found);
        return found;
    }

private:
    void extend(const vector<int>& nums, size_t start, vector<int>& chosen, vector<vector<int>>& found) {
        found.push_back(chosen);
        for (size_t index = start; index < nums.size(); index++) {
            if (index > start && nums[index] == nums[index - 1]) continue;
            chosen.push_back(nums[index]);
            extend(nums, index + 1, chosen, found);
            chosen.pop_back();
        }
    }
};
