public class Solution {
    public int UniquePaths(int m, int n) {
        int[] routes = Enumerable.Repeat(1, n).ToArray();
        for (int row = 1; row < m; row++) {
            // An entry holds the count of the square above until it is added to.
            for (int column = 1; column < n; column++) routes[column] += routes[column - 1];
        }
        return routes[^1];
    }
}
