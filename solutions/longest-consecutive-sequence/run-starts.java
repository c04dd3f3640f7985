import java.util.HashSet;
import java.util.Set;

class Solution {
    public int longestConsecutive(int[] nums) {
        Set<Integer> values = new HashSet<>();
        for (int value : nums) values.add(value);
        int longest = 0;
        for (int start : values) {
            if (values.contains(start - 1)) continue;
            int length = 1;
            while (values.contains(start + length)) length++;
            longest = Math.max(longest, length);
        }
        return longest;
    }
}
