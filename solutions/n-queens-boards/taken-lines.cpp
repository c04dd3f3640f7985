#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        columns.assign(n, false);
        sums.assign(2 * n, false);
        // Shifted by n, since row - column can be negative.
        differences.assign(2 * n, false);
        vector<string> board(n, string(n, '.'));
        vector<vector<string>> boards;
        place(0, board, boards);
        return boards;
    }

private:
    vector<bool> columns, sums, differences;

    void place(int row, vector<string>& board, vector<vector<string>>& boards) {
        int n = board.size();
        if (row == n) {
            boards.push_back(board);
            return;
        }
        for (int column = 0; column < n; column++) {
            if (columns[column] || sums[row + column] || differences[row - column + n]) continue;
            columns[column] = sums[row + column] = differences[row - column + n] = true;
            board[row][column] = 'Q';
            place(row + 1, board, boards);
            board[row][column] = '.';
            columns[column] = sums[row + column] = differences[row - column + n] = false;
        }
    }
};
