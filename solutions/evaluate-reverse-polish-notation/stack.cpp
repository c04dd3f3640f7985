#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        vector<int> values;
        for (const string& token : tokens) {
            if (isdigit(token.back())) {
                values.push_back(stoi(token));
                continue;
            }
            int right = values.back();
            values.pop_back();
            int& left = values.back();
            if (token == "+") left += right;
            else if (token == "-") left -= right;
            else if (token == "*") left *= right;
            else left /= right;
        }
        return values.back();
    }
};
