#include <algorithm>
#include <functional>
#include <numeric>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
        sort(intervals.begin(), intervals.end());
        vector<int> order(queries.size());
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(), [&](int a, int b) { return queries[a] < queries[b]; });

        // The size and the right end of each interval that has begun.
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> begun;
        vector<int> answers(queries.size(), -1);
        size_t next = 0;
        for (int index : order) {
            int query = queries[index];
            for (; next < intervals.size() && intervals[next][0] <= query; next++) {
                int left = intervals[next][0], right = intervals[next][1];
                begun.emplace(right - left + 1, right);
            }
            while (!begun.empty() && begun.top().second < query) begun.pop();
            if (!begun.empty()) answers[index] = begun.top().first;
        }
        return answers;
    }
};
