#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        if (nums1.size() > nums2.size()) return findMedianSortedArrays(nums2, nums1);
        int total = nums1.size() + nums2.size(), lowerHalf = total / 2;
        // Finds the fewest values that nums1 can give to the lower half without nums2 giving one that is too large.
        int low = 0, high = nums1.size();
        while (low < high) {
            int cut = (low + high) / 2;
            if (after(nums1, cut) < before(nums2, lowerHalf - cut)) low = cut + 1;
            else high = cut;
        }
        int upper = min(after(nums1, low), after(nums2, lowerHalf - low));
        if (total % 2 == 1) return upper;
        return (max(before(nums1, low), before(nums2, lowerHalf - low)) + upper) / 2.0;
    }

private:
    static int before(const vector<int>& nums, size_t cut) { return cut > 0 ? nums[cut - 1] : INT_MIN; }
    static int after(const vector<int>& nums, size_t cut) { return cut < nums.size() ? nums[cut] : INT_MAX; }
};
