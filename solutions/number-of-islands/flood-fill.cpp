#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int rows = grid.size(), columns = grid[0].size(), islands = 0;
        vector<pair<int, int>> sunk;
        auto sink = [&](int row, int column) {
            if (row < 0 || row >= rows || column < 0 || column >= columns || grid[row][column] != '1') return false;
            grid[row][column] = '0';
            sunk.emplace_back(row, column);
            return true;
        };
        for (int startRow = 0; startRow < rows; startRow++) {
            for (int startColumn = 0; startColumn < columns; startColumn++) {
                if (sink(startRow, startColumn)) islands++;
                while (!sunk.empty()) {
                    auto [row, column] = sunk.back();
                    sunk.pop_back();
                    sink(row - 1, column);
                    sink(row + 1, column);
                    sink(row, column - 1);
                    sink(row, column + 1);
                }
            }
        }
        return islands;
    }
};
