#include <algorithm>
#include <array>
#include <string>
using namespace std;

class Solution {
public:
    int characterReplacement(string s, int k) {
        array<int, 26> counts{};
        int n = s.size(), start = 0;
        // The highest count so far. It need not fall, since only a higher one can give a longer run.
        int most = 0;
        for (int end = 0; end < n; end++) {
            most = max(most, ++counts[s[end] - 'A']);
            if (end - start + 1 > most + k) counts[s[start++] - 'A']--;
        }
        return n - start;
    }
};
