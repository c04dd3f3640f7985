#include <vector>
using namespace std;

class Solution {
public:
    int search(vector<int>& nums, int target) {
        int low = 0, high = nums.size() - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] == target) return middle;
            bool isLeftSorted = nums[low] <= nums[middle];
            bool isOnLeft = isLeftSorted ? nums[low] <= target && target < nums[middle]
                                         : target < nums[middle] || target > nums[high];
            if (isOnLeft) high = middle - 1;
            else low = middle + 1;
        }
        return -1;
    }
};
