import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int numIslands(char[][] grid) {
        int islands = 0;
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[0].length; column++) {
                if (grid[row][column] != '1') continue;
                islands++;
                flood(grid, row, column);
            }
        }
        return islands;
    }

    private void flood(char[][] grid, int row, int column) {
        Deque<int[]> stack = new ArrayDeque<>();
        grid[row][column] = '0';
        stack.push(new int[] {row, column});
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length || grid[r][c] != '1') continue;
                grid[r][c] = '0';
                stack.push(new int[] {r, c});
            }
        }
    }
}
