#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        vector<int> onBoard(128), needed(128);
        for (const auto& cells : board) {
            for (char letter : cells) onBoard[letter]++;
        }
        for (char letter : word) {
            if (++needed[letter] > onBoard[letter]) return false;
        }
        if (onBoard[word.front()] > onBoard[word.back()]) reverse(word.begin(), word.end());
        for (int row = 0; row < (int)board.size(); row++) {
            for (int column = 0; column < (int)board[0].size(); column++) {
                if (spells(board, word, row, column, 0)) return true;
            }
        }
        return false;
    }

private:
    bool spells(vector<vector<char>>& board, const string& word, int row, int column, size_t index) {
        if (index == word.size()) return true;
        if (row < 0 || row >= (int)board.size() || column < 0 || column >= (int)board[0].size()) return false;
        if (board[row][column] != word[index]) return false;
        board[row][column] = '#';
        bool found = spells(board, word, row - 1, column, index + 1)
            || spells(board, word, row + 1, column, index + 1)
            || spells(board, word, row, column - 1, index + 1)
            || spells(board, word, row, column + 1, index + 1);
        board[row][column] = word[index];
        return found;
    }
};
