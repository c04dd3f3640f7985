import java.util.Arrays;

class Solution {
    public int uniquePaths(int m, int n) {
        int[] routes = new int[n];
        Arrays.fill(routes, 1);
        for (int row = 1; row < m; row++) {
            // An entry holds the count of the square above until it is added to.
            for (int column = 1; column < n; column++) routes[column] += routes[column - 1];
        }
        return routes[n - 1];
    }
}
