class Solution {
    public int reverse(int x) {
        int reversed = 0;
        for (int rest = x; rest != 0; rest /= 10) {
            // The digit need not be tested: in tenth place it is at most 2, which fits.
            if (Math.abs(reversed) > Integer.MAX_VALUE / 10) return 0;
            reversed = reversed * 10 + rest % 10;
        }
        return reversed;
    }
}
