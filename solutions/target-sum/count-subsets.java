import java.util.Arrays;

class Solution {
    public int findTargetSumWays(int[] nums, int target) {
        int total = Arrays.stream(nums).sum();
        if (Math.abs(target) > total || (total + target) % 2 == 1) return 0;
        // What the values with a plus sign have to add up to.
        int plus = (total + target) / 2;
        int[] ways = new int[plus + 1];
        ways[0] = 1;
        for (int value : nums) {
            for (int sum = plus; sum >= value; sum--) ways[sum] += ways[sum - value];
        }
        return ways[plus];
    }
}
