#include <deque>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        vector<int> maximums;
        // Indices, whose values fall from front to back.
        deque<int> queue;
        for (int index = 0; index < (int)nums.size(); index++) {
            while (!queue.empty() && nums[queue.back()] <= nums[index]) queue.pop_back();
            queue.push_back(index);
            if (queue.front() == index - k) queue.pop_front();
            if (index >= k - 1) maximums.push_back(nums[queue.front()]);
        }
        return maximums;
    }
};
