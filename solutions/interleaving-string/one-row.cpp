#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        if (s1.size() + s2.size() != s3.size()) return false;
        int m = s1.size(), n = s2.size();
        // Entry j says whether i letters of s1 and j of s2 can make the start of s3. Until it is set, it is about i - 1.
        vector<bool> canMake(n + 1, false);
        for (int i = 0; i <= m; i++) {
            for (int j = 0; j <= n; j++) {
                bool fromFirst = i > 0 && canMake[j] && s1[i - 1] == s3[i + j - 1];
                bool fromSecond = j > 0 && canMake[j - 1] && s2[j - 1] == s3[i + j - 1];
                canMake[j] = i + j == 0 || fromFirst || fromSecond;
            }
        }
        return canMake[n];
    }
};
