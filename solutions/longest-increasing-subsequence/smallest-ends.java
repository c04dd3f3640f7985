import java.util.Arrays;

class Solution {
    public int lengthOfLIS(int[] nums) {
        // Entry i is the smallest value that ends a rising subsequence of i + 1 values.
        int[] ends = new int[nums.length];
        int length = 0;
        for (int value : nums) {
            int at = Arrays.binarySearch(ends, 0, length, value);
            // A negative result encodes the place where a missing value belongs.
            if (at < 0) at = -at - 1;
            ends[at] = value;
            if (at == length) length++;
        }
        return length;
    }
}
