#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> positions;
        for (int index = 0; index < (int)nums.size(); index++) {
            auto partner = positions.find(target - nums[index]);
            if (partner != positions.end()) return {partner->second, index};
            positions[nums[index]] = index;
        }
        return {};
    }
};
