#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals, vector<int>& newInterval) {
        vector<vector<int>> result;
        int start = newInterval[0], end = newInterval[1];
        size_t at = 0;
        while (at < intervals.size() && intervals[at][1] < start) result.push_back(intervals[at++]);
        for (; at < intervals.size() && intervals[at][0] <= end; at++) {
            start = min(start, intervals[at][0]);
            end = max(end, intervals[at][1]);
        }
        result.push_back({start, end});
        result.insert(result.end(), intervals.begin() + at, intervals.end());
        return result;
    }
};
