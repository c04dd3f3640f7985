#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        priority_queue<int> heaviest(stones.begin(), stones.end());
        while (heaviest.size() > 1) {
            int first = heaviest.top();
            heaviest.pop();
            int second = heaviest.top();
            heaviest.pop();
            if (first > second) heaviest.push(first - second);
        }
        return heaviest.empty() ? 0 : heaviest.top();
    }
};
