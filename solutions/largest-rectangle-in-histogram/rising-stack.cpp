#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        int n = heights.size(), largest = 0;
        vector<int> open;
        for (int right = 0; right <= n; right++) {
            // A bar of height 0 past the end closes all that are still open.
            int bar = right < n ? heights[right] : 0;
            while (!open.empty() && heights[open.back()] >= bar) {
                int height = heights[open.back()];
                open.pop_back();
                int left = open.empty() ? -1 : open.back();
                largest = max(largest, height * (right - left - 1));
            }
            open.push_back(right);
        }
        return largest;
    }
};
