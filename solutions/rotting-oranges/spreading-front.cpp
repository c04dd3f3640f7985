#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int rows = grid.size(), columns = grid[0].size(), fresh = 0, minutes = 0;
        vector<pair<int, int>> front;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (grid[row][column] == 1) fresh++;
                if (grid[row][column] == 2) front.emplace_back(row, column);
            }
        }
        for (; fresh > 0 && !front.empty(); minutes++) {
            vector<pair<int, int>> next;
            for (auto [row, column] : front) {
                for (auto [r, c] : {pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
                    if (r < 0 || r >= rows || c < 0 || c >= columns || grid[r][c] != 1) continue;
                    grid[r][c] = 2;
                    next.emplace_back(r, c);
                }
            }
            fresh -= next.size();
            front = move(next);
        }
        return fresh > 0 ? -1 : minutes;
    }
};
