#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        // Above any real total, yet safe to add a price to.
        const int unreached = 1'000'000'000;
        vector<int> prices(n, unreached);
        prices[src] = 0;
        for (int round = 0; round <= k; round++) {
            // A copy, so that a round adds only one flight to a trip.
            vector<int> before = prices;
            for (const auto& flight : flights) prices[flight[1]] = min(prices[flight[1]], before[flight[0]] + flight[2]);
        }
        return prices[dst] == unreached ? -1 : prices[dst];
    }
};
