#include <vector>
using namespace std;

class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        vector<int> products;
        int before = 1;
        for (int value : nums) {
            products.push_back(before);
            before *= value;
        }
        int after = 1;
        for (int index = (int)nums.size() - 1; index >= 0; index--) {
            products[index] *= after;
            after *= nums[index];
        }
        return products;
    }
};
