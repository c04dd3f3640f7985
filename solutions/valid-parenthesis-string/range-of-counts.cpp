#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    bool checkValidString(string s) {
        int fewestOpen = 0, mostOpen = 0;
        for (char c : s) {
            fewestOpen = max(0, fewestOpen + (c == '(' ? 1 : -1));
            mostOpen += c == ')' ? -1 : 1;
            if (mostOpen < 0) return false;
        }
        return fewestOpen == 0;
    }
};
