#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        // The best hauls from the houses so far, without the latest one and with it allowed.
        int before = 0, best = 0;
        for (int coins : nums) {
            int taking = before + coins;
            before = best;
            best = max(best, taking);
        }
        return best;
    }
};
