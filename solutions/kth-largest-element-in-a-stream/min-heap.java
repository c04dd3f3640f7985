import java.util.PriorityQueue;

class KthLargest {
    private final PriorityQueue<Integer> largest = new PriorityQueue<>();
    private final int k;

    public KthLargest(int k, int[] nums) {
        this.k = k;
        for (int value : nums) add(value);
    }

    public int add(int val) {
        largest.add(val);
        if (largest.size() > k) largest.poll();
        return largest.peek();
    }
}
