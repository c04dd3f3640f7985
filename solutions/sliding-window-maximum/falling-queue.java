import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        int[] maximums = new int[nums.length - k + 1];
        // Indices, whose values fall from front to back.
        Deque<Integer> queue = new ArrayDeque<>();
        for (int index = 0; index < nums.length; index++) {
            while (!queue.isEmpty() && nums[queue.getLast()] <= nums[index]) queue.removeLast();
            queue.addLast(index);
            if (queue.getFirst() == index - k) queue.removeFirst();
            if (index >= k - 1) maximums[index - k + 1] = nums[queue.getFirst()];
        }
        return maximums;
    }
}
