#include <string>
using namespace std;

class Solution {
public:
    string longestPalindrome(string s) {
        int n = s.size(), start = 0, length = 0;
        // Even centres are characters, and odd ones are the gaps between them.
        for (int centre = 0; centre < 2 * n - 1; centre++) {
            int left = centre / 2, right = centre - left;
            while (left >= 0 && right < n && s[left] == s[right]) {
                left--;
                right++;
            }
            if (right - left - 1 > length) {
                start = left + 1;
                length = right - left - 1;
            }
        }
        return s.substr(start, length);
    }
};
