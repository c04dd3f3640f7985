class Solution {
    public int getSum(int a, int b) {
        int sum = a;
        int carry = b;
        while (carry != 0) {
            int both = sum & carry;
            sum ^= carry;
            carry = both << 1;
        }
        return sum;
    }
}
