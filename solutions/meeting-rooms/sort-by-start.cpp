#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        for (size_t at = 1; at < intervals.size(); at++) {
            if (intervals[at][0] < intervals[at - 1][1]) return false;
        }
        return true;
    }
};
