import java.util.stream.IntStream;

class Solution {
    public int[] findRedundantConnection(int[][] edges) {
        int[] parents = IntStream.rangeClosed(0, edges.length).toArray();
        for (int[] edge : edges) {
            int a = rootOf(parents, edge[0]), b = rootOf(parents, edge[1]);
            if (a == b) return edge;
            parents[a] = b;
        }
        return new int[0];
    }

    private int rootOf(int[] parents, int node) {
        if (parents[node] != node) parents[node] = rootOf(parents, parents[node]);
        return parents[node];
    }
}
