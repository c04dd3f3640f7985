#include <unordered_map>
#include <vector>
using namespace std;

class DetectSquares {
public:
    void add(vector<int> point) { columns[point[0]][point[1]]++; }

    int count(vector<int> point) {
        int x = point[0], y = point[1], ways = 0;
        for (auto [otherY, copies] : columns[x]) {
            int side = otherY - y;
            if (side == 0) continue;
            for (int otherX : {x - side, x + side}) ways += copies * copiesAt(otherX, y) * copiesAt(otherX, otherY);
        }
        return ways;
    }

private:
    unordered_map<int, unordered_map<int, int>> columns;

    // Looking up with [] would store every place that is asked about.
    int copiesAt(int x, int y) const {
        auto column = columns.find(x);
        if (column == columns.end()) return 0;
        auto place = column->second.find(y);
        return place == column->second.end() ? 0 : place->second;
    }
};
