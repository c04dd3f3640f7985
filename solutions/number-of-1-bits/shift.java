class Solution {
    public int numberOf1Bits(int n) {
        int ones = 0;
        for (int rest = n; rest != 0; rest >>>= 1) ones += rest & 1;
        return ones;
    }
}
