#include <vector>
using namespace std;

class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        vector<int> values;
        int top = 0, bottom = matrix.size() - 1, left = 0, right = matrix[0].size() - 1;
        while (true) {
            for (int column = left; column <= right; column++) values.push_back(matrix[top][column]);
            if (++top > bottom) break;
            for (int row = top; row <= bottom; row++) values.push_back(matrix[row][right]);
            if (--right < left) break;
            for (int column = right; column >= left; column--) values.push_back(matrix[bottom][column]);
            if (--bottom < top) break;
            for (int row = bottom; row >= top; row--) values.push_back(matrix[row][left]);
            if (++left > right) break;
        }
        return values;
    }
};
