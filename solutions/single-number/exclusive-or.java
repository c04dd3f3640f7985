class Solution {
    public int singleNumber(int[] nums) {
        int unpaired = 0;
        for (int value : nums) unpaired ^= value;
        return unpaired;
    }
}
