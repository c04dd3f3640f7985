#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        int low = 1, high = *max_element(piles.begin(), piles.end());
        while (low < high) {
            int middle = low + (high - low) / 2;
            // At a low speed the hours do not fit in an int.
            long long hours = 0;
            for (int pile : piles) hours += (pile - 1) / middle + 1;
            if (hours <= h) high = middle;
            else low = middle + 1;
        }
        return low;
    }
};
