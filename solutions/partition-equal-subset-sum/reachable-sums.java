import java.util.Arrays;

class Solution {
    public boolean canPartition(int[] nums) {
        int total = Arrays.stream(nums).sum();
        if (total % 2 == 1) return false;
        int half = total / 2;
        boolean[] canMake = new boolean[half + 1];
        canMake[0] = true;
        for (int value : nums) {
            // Downward, so that a sum made with this value is not built on again.
            for (int sum = half; sum >= value; sum--) canMake[sum] |= canMake[sum - value];
        }
        return canMake[half];
    }
}
