import java.util.PriorityQueue;

class Solution {
    public int findKthLargest(int[] nums, int k) {
        PriorityQueue<Integer> largest = new PriorityQueue<>();
        for (int value : nums) {
            largest.add(value);
            if (largest.size() > k) largest.poll();
        }
        return largest.peek();
    }
}
