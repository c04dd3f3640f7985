class Solution {
    public int minCostClimbingStairs(int[] cost) {
        // The least totals with which one can stand on the two steps below the next.
        int twoBelow = 0;
        int oneBelow = 0;
        for (int toll : cost) {
            int here = toll + Math.min(twoBelow, oneBelow);
            twoBelow = oneBelow;
            oneBelow = here;
        }
        return Math.min(twoBelow, oneBelow);
    }
}
