import java.util.Arrays;

class Solution {
    public int minCostConnectPoints(int[][] points) {
        int n = points.length, total = 0;
        boolean[] inTree = new boolean[n];
        // The cheapest link from each point to the tree. The first joins for nothing.
        int[] costs = new int[n];
        Arrays.fill(costs, 1, n, Integer.MAX_VALUE);
        for (int round = 0; round < n; round++) {
            int nearest = -1;
            for (int point = 0; point < n; point++) {
                if (!inTree[point] && (nearest < 0 || costs[point] < costs[nearest])) nearest = point;
            }
            inTree[nearest] = true;
            total += costs[nearest];
            int x = points[nearest][0], y = points[nearest][1];
            for (int point = 0; point < n; point++) {
                costs[point] = Math.min(costs[point], Math.abs(points[point][0] - x) + Math.abs(points[point][1] - y));
            }
        }
        return total;
    }
}
