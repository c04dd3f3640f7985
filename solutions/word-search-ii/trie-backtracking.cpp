#include <map>
#include <memory>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        TrieNode root;
        for (const string& word : words) {
            TrieNode* node = &root;
            for (char letter : word) {
                unique_ptr<TrieNode>& child = node->children[letter];
                if (!child) child = make_unique<TrieNode>();
                node = child.get();
            }
            node->word = &word;
        }
        vector<string> found;
        int rows = board.size(), columns = board[0].size();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) visit(board, row, column, root, found);
        }
        return found;
    }

private:
    struct TrieNode {
        map<char, unique_ptr<TrieNode>> children;
        const string* word = nullptr;  // The word that ends here, until it is found.
    };

    static void visit(vector<vector<char>>& board, int row, int column, TrieNode& parent, vector<string>& found) {
        int rows = board.size(), columns = board[0].size();
        if (row < 0 || row >= rows || column < 0 || column >= columns) return;
        char letter = board[row][column];
        auto child = parent.children.find(letter);
        if (child == parent.children.end()) return;
        TrieNode& node = *child->second;
        if (node.word) found.push_back(*node.word);
        node.word = nullptr;
        board[row][column] = '#';
        visit(board, row - 1, column, node, found);
        visit(board, row + 1, column, node, found);
        visit(board, row, column - 1, node, found);
        visit(board, row, column + 1, node, found);
        board[row][column] = letter;
        if (node.children.empty()) parent.children.erase(child);
    }
};
