#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int trap(vector<int>& height) {
        int water = 0, level = 0;
        int left = 0, right = (int)height.size() - 1;
        while (left < right) {
            int lower = height[left] < height[right] ? height[left++] : height[right--];
            level = max(level, lower);
            water += level - lower;
        }
        return water;
    }
};
