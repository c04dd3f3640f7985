#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        // The best balance at the end of a day: with a share, having sold that day, and free to buy the next.
        int holding = -prices[0], sold = 0, free = 0;
        for (int price : prices) {
            int soldToday = holding + price;
            holding = max(holding, free - price);
            free = max(free, sold);
            sold = soldToday;
        }
        return max(sold, free);
    }
};
