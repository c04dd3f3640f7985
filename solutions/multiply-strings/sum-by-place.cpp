#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string multiply(string num1, string num2) {
        vector<int> cells(num1.size() + num2.size(), 0);
        for (size_t i = 0; i < num1.size(); i++) {
            for (size_t j = 0; j < num2.size(); j++) cells[i + j + 1] += (num1[i] - '0') * (num2[j] - '0');
        }
        for (size_t at = cells.size() - 1; at > 0; at--) {
            cells[at - 1] += cells[at] / 10;
            cells[at] %= 10;
        }
        string product;
        for (int digit : cells) {
            if (digit != 0 || !product.empty()) product.push_back('0' + digit);
        }
        return product.empty() ? "0" : product;
    }
};
