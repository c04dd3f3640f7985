#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int numDistinct(string s, string t) {
        int n = t.size();
        // Entry j counts the ways to spell the first j letters of t from the part of s read so far.
        // Unsigned, because those that never reach the answer may wrap round.
        vector<unsigned> ways(n + 1, 0);
        ways[0] = 1;
        for (char letter : s) {
            // Downward, so that this letter is not used twice.
            for (int j = n - 1; j >= 0; j--) {
                if (t[j] == letter) ways[j + 1] += ways[j];
            }
        }
        return ways[n];
    }
};
