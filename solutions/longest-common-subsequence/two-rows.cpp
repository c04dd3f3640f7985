#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int n = text2.size();
        // Entry j is the answer for the part of text1 read so far and the first j letters of text2.
        vector<int> above(n + 1, 0), row(n + 1, 0);
        for (char letter : text1) {
            for (int j = 0; j < n; j++) row[j + 1] = letter == text2[j] ? above[j] + 1 : max(above[j + 1], row[j]);
            swap(above, row);
        }
        return above[n];
    }
};
