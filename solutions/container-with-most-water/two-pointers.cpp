#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxArea(vector<int>& height) {
        int most = 0;
        int left = 0, right = (int)height.size() - 1;
        while (left < right) {
            most = max(most, (right - left) * min(height[left], height[right]));
            if (height[left] < height[right]) left++;
            else right--;
        }
        return most;
    }
};
