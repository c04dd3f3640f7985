class Solution {
    public int[] plusOne(int[] digits) {
        for (int at = digits.length - 1; at >= 0; at--) {
            if (digits[at] < 9) {
                digits[at]++;
                return digits;
            }
            digits[at] = 0;
        }
        int[] longer = new int[digits.length + 1];
        longer[0] = 1;
        return longer;
    }
}
