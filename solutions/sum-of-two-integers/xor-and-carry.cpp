class Solution {
public:
    int getSum(int a, int b) {
        // Before C++20, shifting a negative number left is undefined.
        unsigned sum = a, carry = b;
        while (carry != 0) {
            unsigned both = sum & carry;
            sum ^= carry;
            carry = both << 1;
        }
        return static_cast<int>(sum);
    }
};
