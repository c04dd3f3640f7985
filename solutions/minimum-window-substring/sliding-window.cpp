#include <array>
#include <string>
using namespace std;

class Solution {
public:
    string minWindow(string s, string t) {
        // A negative number is a surplus.
        array<int, 128> lacking{};
        for (char letter : t) lacking[letter]++;
        int n = s.size(), missing = t.size();
        int bestStart = 0, bestLength = n + 1;
        for (int start = 0, end = 0; end < n; end++) {
            if (lacking[s[end]]-- > 0) missing--;
            for (; missing == 0; start++) {
                if (end - start + 1 < bestLength) {
                    bestStart = start;
                    bestLength = end - start + 1;
                }
                if (++lacking[s[start]] > 0) missing++;
            }
        }
        return bestLength > n ? "" : s.substr(bestStart, bestLength);
    }
};
