#include <array>
#include <string>
using namespace std;

class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        array<int, 26> lacking{}, none{};
        for (char letter : s1) lacking[letter - 'a']++;
        for (size_t end = 0; end < s2.size(); end++) {
            lacking[s2[end] - 'a']--;
            if (end >= s1.size()) lacking[s2[end - s1.size()] - 'a']++;
            if (lacking == none) return true;
        }
        return false;
    }
};
