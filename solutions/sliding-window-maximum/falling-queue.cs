public class Solution {
    public int[] MaxSlidingWindow(int[] nums, int k) {
        var maximums = new int[nums.Length - k + 1];
        // Indices, whose values fall from front to back.
        var queue = new int[nums.Length];
        for (int index = 0, front = 0, back = 0; index < nums.Length; index++) {
            while (back > front && nums[queue[back - 1]] <= nums[index]) back--;
            queue[back++] = index;
            if (queue[front] == index - k) front++;
            if (index >= k - 1) maximums[index - k + 1] = nums[queue[front]];
        }
        return maximums;
    }
}
