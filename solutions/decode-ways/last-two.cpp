#include <string>
using namespace std;

class Solution {
public:
    int numDecodings(string s) {
        // The readings of the digits so far, without the latest one and with it.
        int before = 0, ways = 1;
        for (size_t at = 0; at < s.size(); at++) {
            int pair = at > 0 ? stoi(s.substr(at - 1, 2)) : 0;
            int alone = s[at] == '0' ? 0 : ways;
            int joined = pair >= 10 && pair <= 26 ? before : 0;
            before = ways;
            ways = alone + joined;
        }
        return ways;
    }
};
