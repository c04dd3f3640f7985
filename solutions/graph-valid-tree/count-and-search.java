import java.util.ArrayList;
import java.util.List;

class Solution {
    public boolean validTree(int n, int[][] edges) {
        if (edges.length != n - 1) return false;
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int node = 0; node < n; node++) neighbours.add(new ArrayList<>());
        for (int[] edge : edges) {
            neighbours.get(edge[0]).add(edge[1]);
            neighbours.get(edge[1]).add(edge[0]);
        }
        boolean[] reached = new boolean[n];
        reached[0] = true;
        List<Integer> queue = new ArrayList<>(List.of(0));
        for (int next = 0; next < queue.size(); next++) {
            for (int other : neighbours.get(queue.get(next))) {
                if (reached[other]) continue;
                reached[other] = true;
                queue.add(other);
            }
        }
        return queue.size() == n;
    }
}
