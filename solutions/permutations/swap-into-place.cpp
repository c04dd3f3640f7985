#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> found;
        fill(nums, 0, found);
        return found;
    }

private:
    void fill(vector<int>& nums, size_t place, vector<vector<int>>& found) {
        if (place == nums.size()) found.push_back(nums);
        for (size_t index = place; index < nums.size(); index++) {
            swap(nums[place], nums[index]);
            fill(nums, place + 1, found);
            swap(nums[place], nums[index]);
        }
    }
};
