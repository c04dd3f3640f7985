#include <vector>
using namespace std;

class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> missing(numCourses), ready;
        for (const auto& pair : prerequisites) {
            unlocks[pair[1]].push_back(pair[0]);
            missing[pair[0]]++;
        }
        for (int course = 0; course < numCourses; course++) {
            if (missing[course] == 0) ready.push_back(course);
        }
        for (size_t next = 0; next < ready.size(); next++) {
            for (int course : unlocks[ready[next]]) {
                if (--missing[course] == 0) ready.push_back(course);
            }
        }
        return (int)ready.size() == numCourses;
    }
};
