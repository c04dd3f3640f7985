#include <vector>
using namespace std;

class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        int slow = 0, fast = 0;
        do {
            slow = nums[slow];
            fast = nums[nums[fast]];
        } while (slow != fast);
        int fromStart = 0;
        while (fromStart != slow) {
            fromStart = nums[fromStart];
            slow = nums[slow];
        }
        return slow;
    }
};
