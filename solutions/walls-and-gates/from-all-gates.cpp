#include <climits>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        int rows = rooms.size(), columns = rooms[0].size();
        queue<pair<int, int>> waiting;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (rooms[row][column] == 0) waiting.emplace(row, column);
            }
        }
        for (; !waiting.empty(); waiting.pop()) {
            auto [row, column] = waiting.front();
            for (auto [r, c] : {pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
                if (r < 0 || r >= rows || c < 0 || c >= columns || rooms[r][c] != INT_MAX) continue;
                rooms[r][c] = rooms[row][column] + 1;
                waiting.emplace(r, c);
            }
        }
    }
};
