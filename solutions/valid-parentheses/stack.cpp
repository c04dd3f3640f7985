#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool isValid(string s) {
        vector<char> owed;
        for (char bracket : s) {
            if (bracket == '(') owed.push_back(')');
            else if (bracket == '[') owed.push_back(']');
            else if (bracket == '{') owed.push_back('}');
            else if (owed.empty() || owed.back() != bracket) return false;
            else owed.pop_back();
        }
        return owed.empty();
    }
};
