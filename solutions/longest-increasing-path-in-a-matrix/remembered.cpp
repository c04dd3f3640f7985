#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        rows = matrix.size();
        columns = matrix[0].size();
        // Every climb has a cell, so 0 can stand for "not known yet".
        known.assign(rows, vector<int>(columns, 0));
        int longest = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) longest = max(longest, climbFrom(matrix, row, column));
        }
        return longest;
    }

private:
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int rows = 0, columns = 0;
    vector<vector<int>> known;

    int climbFrom(const vector<vector<int>>& matrix, int row, int column) {
        if (known[row][column] == 0) {
            int onward = 0;
            for (auto [down, right] : STEPS) {
                int r = row + down, c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (matrix[r][c] > matrix[row][column]) onward = max(onward, climbFrom(matrix, r, c));
            }
            known[row][column] = onward + 1;
        }
        return known[row][column];
    }
};
