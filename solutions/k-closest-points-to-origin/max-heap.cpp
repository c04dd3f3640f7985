#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        // The squared distance and the index of each point that is kept.
        priority_queue<pair<int, int>> nearest;
        for (int index = 0; index < (int)points.size(); index++) {
            int x = points[index][0], y = points[index][1];
            nearest.emplace(x * x + y * y, index);
            if ((int)nearest.size() > k) nearest.pop();
        }
        vector<vector<int>> answer;
        for (; !nearest.empty(); nearest.pop()) answer.push_back(points[nearest.top().second]);
        return answer;
    }
};
