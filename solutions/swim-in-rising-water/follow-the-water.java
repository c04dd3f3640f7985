import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int swimInWater(int[][] grid) {
        int n = grid.length;
        // For each time, the cells to explore then.
        List<Queue<int[]>> waiting = new ArrayList<>();
        for (int time = 0; time < n * n; time++) waiting.add(new ArrayDeque<>());
        waiting.get(grid[0][0]).add(new int[] {0, 0});
        boolean[][] seen = new boolean[n][n];
        seen[0][0] = true;
        for (int time = 0; ; time++) {
            while (!waiting.get(time).isEmpty()) {
                int[] cell = waiting.get(time).remove();
                if (cell[0] == n - 1 && cell[1] == n - 1) return time;
                for (int[] step : STEPS) {
                    int r = cell[0] + step[0], c = cell[1] + step[1];
                    if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
                    seen[r][c] = true;
                    waiting.get(Math.max(time, grid[r][c])).add(new int[] {r, c});
                }
            }
        }
    }
}
