#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> letterCombinations(string digits) {
        vector<string> found;
        if (!digits.empty()) extend(digits, "", found);
        return found;
    }

private:
    const vector<string> keys = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    void extend(const string& digits, const string& text, vector<string>& found) {
        if (text.size() == digits.size()) {
            found.push_back(text);
            return;
        }
        for (char letter : keys[digits[text.size()] - '0']) extend(digits, text + letter, found);
    }
};
