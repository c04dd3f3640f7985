#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> missing(numCourses);
        for (const auto& pair : prerequisites) {
            unlocks[pair[1]].push_back(pair[0]);
            missing[pair[0]]++;
        }
        // The order is its own queue.
        vector<int> order;
        for (int course = 0; course < numCourses; course++) {
            if (missing[course] == 0) order.push_back(course);
        }
        for (size_t next = 0; next < order.size(); next++) {
            for (int course : unlocks[order[next]]) {
                if (--missing[course] == 0) order.push_back(course);
            }
        }
        if ((int)order.size() < numCourses) return {};
        return order;
    }
};
