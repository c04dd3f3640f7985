#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool isMatch(string s, string p) {
        int m = s.size(), n = p.size();
        // Entry [i][j] says whether s from i on is described by p from j on.
        vector<vector<bool>> matches(m + 1, vector<bool>(n + 1, false));
        matches[m][n] = true;
        for (int i = m; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                bool fits = i < m && (p[j] == s[i] || p[j] == '.');
                if (j + 1 < n && p[j + 1] == '*') matches[i][j] = matches[i][j + 2] || (fits && matches[i + 1][j]);
                else matches[i][j] = fits && matches[i + 1][j + 1];
            }
        }
        return matches[0][0];
    }
};
