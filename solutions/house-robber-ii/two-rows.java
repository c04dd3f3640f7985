class Solution {
    public int rob(int[] nums) {
        if (nums.length == 1) return nums[0];
        return Math.max(robRow(nums, 0, nums.length - 1), robRow(nums, 1, nums.length));
    }

    private int robRow(int[] nums, int start, int end) {
        int before = 0;
        int best = 0;
        for (int house = start; house < end; house++) {
            int taking = before + nums[house];
            before = best;
            best = Math.max(best, taking);
        }
        return best;
    }
}
