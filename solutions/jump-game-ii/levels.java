class Solution {
    public int jump(int[] nums) {
        int jumps = 0;
        int levelEnd = 0;
        int farthest = 0;
        for (int i = 0; i < nums.length; i++) {
            if (i > levelEnd) {
                jumps++;
                levelEnd = farthest;
            }
            farthest = Math.max(farthest, i + nums[i]);
        }
        return jumps;
    }
}
