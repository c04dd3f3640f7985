#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void solve(vector<vector<char>>& board) {
        int rows = board.size(), columns = board[0].size();
        vector<pair<int, int>> saved;
        auto save = [&](int row, int column) {
            if (row < 0 || row >= rows || column < 0 || column >= columns || board[row][column] != 'O') return;
            board[row][column] = 'S';
            saved.emplace_back(row, column);
        };
        for (int row = 0; row < rows; row++) {
            save(row, 0);
            save(row, columns - 1);
        }
        for (int column = 0; column < columns; column++) {
            save(0, column);
            save(rows - 1, column);
        }
        while (!saved.empty()) {
            auto [row, column] = saved.back();
            saved.pop_back();
            save(row - 1, column);
            save(row + 1, column);
            save(row, column - 1);
            save(row, column + 1);
        }
        for (auto& cells : board) {
            for (char& cell : cells) cell = cell == 'S' ? 'O' : 'X';
        }
    }
};
