import java.util.PriorityQueue;

class Solution {
    public int[][] kClosest(int[][] points, int k) {
        PriorityQueue<int[]> nearest = new PriorityQueue<>((a, b) -> Integer.compare(squared(b), squared(a)));
        for (int[] point : points) {
            nearest.add(point);
            if (nearest.size() > k) nearest.poll();
        }
        return nearest.toArray(new int[0][]);
    }

    private static int squared(int[] point) {
        return point[0] * point[0] + point[1] * point[1];
    }
}
