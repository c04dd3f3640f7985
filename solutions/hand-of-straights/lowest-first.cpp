#include <map>
#include <vector>
using namespace std;

class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        map<int, int> left;
        for (int card : hand) left[card]++;
        for (auto [start, straights] : left) {
            if (straights == 0) continue;
            for (int card = start; card < start + groupSize; card++) {
                if (left[card] < straights) return false;
                left[card] -= straights;
            }
        }
        return true;
    }
};
