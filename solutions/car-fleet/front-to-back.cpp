#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, int>> cars;
        for (size_t car = 0; car < position.size(); car++) cars.emplace_back(position[car], speed[car]);
        sort(cars.rbegin(), cars.rend());
        int fleets = 0;
        double latest = 0;
        for (auto [place, pace] : cars) {
            double time = double(target - place) / pace;
            if (time > latest) {
                fleets++;
                latest = time;
            }
        }
        return fleets;
    }
};
