#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int compress(vector<char>& chars) {
        int length = chars.size(), written = 0;
        for (int start = 0, end = 0; start < length; start = end) {
            while (end < length && chars[end] == chars[start]) end++;
            chars[written++] = chars[start];
            if (end - start > 1) {
                for (char digit : to_string(end - start)) chars[written++] = digit;
            }
        }
        return written;
    }
};
