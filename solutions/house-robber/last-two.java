class Solution {
    public int rob(int[] nums) {
        // The best hauls from the houses so far, without the latest one and with it allowed.
        int before = 0;
        int best = 0;
        for (int coins : nums) {
            int taking = before + coins;
            before = best;
            best = Math.max(best, taking);
        }
        return best;
    }
}
