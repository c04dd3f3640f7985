#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> partition(string s) {
        vector<vector<string>> found;
        vector<string> pieces;
        cutFrom(s, 0, pieces, found);
        return found;
    }

private:
    void cutFrom(const string& s, size_t start, vector<string>& pieces, vector<vector<string>>& found) {
        if (start == s.size()) found.push_back(pieces);
        for (size_t end = start + 1; end <= s.size(); end++) {
            string piece = s.substr(start, end - start);
            if (!equal(piece.begin(), piece.end(), piece.rbegin())) continue;
            pieces.push_back(piece);
            cutFrom(s, end, pieces, found);
            pieces.pop_back();
        }
    }
};
