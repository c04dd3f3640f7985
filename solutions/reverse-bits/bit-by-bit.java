class Solution {
    public int reverseBits(int n) {
        int reversed = 0;
        for (int bit = 0; bit < 32; bit++) reversed = (reversed << 1) | ((n >>> bit) & 1);
        return reversed;
    }
}
