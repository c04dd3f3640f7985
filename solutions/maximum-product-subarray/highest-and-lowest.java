class Solution {
    public int maxProduct(int[] nums) {
        int best = nums[0];
        // The extreme products of the runs that end at the latest value.
        int highest = 1;
        int lowest = 1;
        for (int value : nums) {
            int fromHighest = highest * value;
            int fromLowest = lowest * value;
            highest = Math.max(value, Math.max(fromHighest, fromLowest));
            lowest = Math.min(value, Math.min(fromHighest, fromLowest));
            best = Math.max(best, highest);
        }
        return best;
    }
}
