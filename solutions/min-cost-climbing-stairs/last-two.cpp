#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        // The least totals with which one can stand on the two steps below the next.
        int twoBelow = 0, oneBelow = 0;
        for (int toll : cost) {
            int here = toll + min(twoBelow, oneBelow);
            twoBelow = oneBelow;
            oneBelow = here;
        }
        return min(twoBelow, oneBelow);
    }
};
