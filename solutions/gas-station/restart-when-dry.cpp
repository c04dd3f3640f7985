#include <vector>
using namespace std;

class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        int n = gas.size(), start = 0, tank = 0, total = 0;
        for (int station = 0; station < n; station++) {
            int gain = gas[station] - cost[station];
            total += gain;
            tank += gain;
            if (tank < 0) {
                start = station + 1;
                tank = 0;
            }
        }
        return total < 0 ? -1 : start;
    }
};
