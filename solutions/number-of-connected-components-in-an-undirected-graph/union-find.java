import java.util.stream.IntStream;

class Solution {
    public int countComponents(int n, int[][] edges) {
        int[] parents = IntStream.range(0, n).toArray();
        int components = n;
        for (int[] edge : edges) {
            int a = rootOf(parents, edge[0]), b = rootOf(parents, edge[1]);
            if (a == b) continue;
            parents[a] = b;
            components--;
        }
        return components;
    }

    private int rootOf(int[] parents, int node) {
        if (parents[node] != node) parents[node] = rootOf(parents, parents[node]);
        return parents[node];
    }
}
