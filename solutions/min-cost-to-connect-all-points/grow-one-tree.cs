public class Solution {
    public int MinCostConnectPoints(int[][] points) {
        // The cheapest link from each point outside to the tree. The last point joins next.
        int[] costs = Enumerable.Repeat(int.MaxValue, points.Length).ToArray();
        int total = 0;
        for (int last = points.Length - 1; last > 0; last--) {
            int nearest = 0;
            for (int index = 0; index < last; index++) {
                int cost = Math.Abs(points[index][0] - points[last][0]) + Math.Abs(points[index][1] - points[last][1]);
                costs[index] = Math.Min(costs[index], cost);
                if (costs[index] < costs[nearest]) nearest = index;
            }
            total += costs[nearest];
            (points[nearest], points[last - 1]) = (points[last - 1], points[nearest]);
            costs[nearest] = costs[last - 1];
        }
        return total;
    }
}
