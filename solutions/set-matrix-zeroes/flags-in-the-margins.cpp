#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        int rows = matrix.size(), columns = matrix[0].size();
        bool wipeTop = count(matrix[0].begin(), matrix[0].end(), 0) > 0;
        bool wipeLeft = any_of(matrix.begin(), matrix.end(), [](const auto& row) { return row[0] == 0; });
        for (int r = 1; r < rows; r++) {
            for (int c = 1; c < columns; c++) {
                if (matrix[r][c] == 0) matrix[r][0] = matrix[0][c] = 0;
            }
        }
        for (int r = 1; r < rows; r++) {
            for (int c = 1; c < columns; c++) {
                if (matrix[r][0] == 0 || matrix[0][c] == 0) matrix[r][c] = 0;
            }
        }
        if (wipeTop) fill(matrix[0].begin(), matrix[0].end(), 0);
        if (wipeLeft) {
            for (auto& row : matrix) row[0] = 0;
        }
    }
};
