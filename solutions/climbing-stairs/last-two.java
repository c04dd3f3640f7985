class Solution {
    public int climbStairs(int n) {
        int below = 1;
        int ways = 1;
        for (int step = 2; step <= n; step++) {
            int next = below + ways;
            below = ways;
            ways = next;
        }
        return ways;
    }
}
