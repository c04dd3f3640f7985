#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        for (size_t r = 0; r < matrix.size(); r++) {
            for (size_t c = 0; c < r; c++) swap(matrix[r][c], matrix[c][r]);
        }
        for (auto& row : matrix) reverse(row.begin(), row.end());
    }
};
