class Solution {
    public int missingNumber(int[] nums) {
        int unpaired = nums.length;
        for (int i = 0; i < nums.length; i++) unpaired ^= i ^ nums[i];
        return unpaired;
    }
}
