#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size(), columns = heights[0].size();
        auto pacific = drainingTo(heights, 0, 0);
        auto atlantic = drainingTo(heights, rows - 1, columns - 1);
        vector<vector<int>> both;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (pacific[row][column] && atlantic[row][column]) both.push_back({row, column});
            }
        }
        return both;
    }

private:
    vector<vector<bool>> drainingTo(const vector<vector<int>>& heights, int coastRow, int coastColumn) {
        int rows = heights.size(), columns = heights[0].size();
        vector<vector<bool>> reached(rows, vector<bool>(columns));
        queue<pair<int, int>> waiting;
        auto climb = [&](int row, int column, int from) {
            if (row < 0 || row >= rows || column < 0 || column >= columns) return;
            if (reached[row][column] || heights[row][column] < from) return;
            reached[row][column] = true;
            waiting.emplace(row, column);
        };
        for (int row = 0; row < rows; row++) climb(row, coastColumn, 0);
        for (int column = 0; column < columns; column++) climb(coastRow, column, 0);
        for (; !waiting.empty(); waiting.pop()) {
            auto [row, column] = waiting.front();
            int height = heights[row][column];
            climb(row - 1, column, height);
            climb(row + 1, column, height);
            climb(row, column - 1, height);
            climb(row, column + 1, height);
        }
        return reached;
    }
};
