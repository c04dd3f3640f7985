#include <string>
using namespace std;

class Solution {
public:
    int countSubstrings(string s) {
        int n = s.size(), count = 0;
        // Even centres are letters, and odd ones are the gaps between them.
        for (int centre = 0; centre < 2 * n - 1; centre++) {
            int left = centre / 2, right = centre - left;
            while (left >= 0 && right < n && s[left] == s[right]) {
                count++;
                left--;
                right++;
            }
        }
        return count;
    }
};
