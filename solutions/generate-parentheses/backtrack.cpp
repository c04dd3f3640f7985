#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> generateParenthesis(int n) {
        vector<string> balanced;
        extend("", 0, 0, n, balanced);
        return balanced;
    }

private:
    void extend(const string& prefix, int opened, int closed, int n, vector<string>& balanced) {
        if (closed == n) balanced.push_back(prefix);
        if (opened < n) extend(prefix + '(', opened + 1, closed, n, balanced);
        if (closed < opened) extend(prefix + ')', opened, closed + 1, n, balanced);
    }
};
