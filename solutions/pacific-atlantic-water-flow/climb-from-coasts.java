import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int rows = heights.length, columns = heights[0].length;
        boolean[][] pacific = drainingTo(heights, 0, 0);
        boolean[][] atlantic = drainingTo(heights, rows - 1, columns - 1);
        List<List<Integer>> both = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (pacific[row][column] && atlantic[row][column]) both.add(List.of(row, column));
            }
        }
        return both;
    }

    private boolean[][] drainingTo(int[][] heights, int coastRow, int coastColumn) {
        int rows = heights.length, columns = heights[0].length;
        boolean[][] reached = new boolean[rows][columns];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                reached[row][column] = row == coastRow || column == coastColumn;
                if (reached[row][column]) queue.add(new int[] {row, column});
            }
        }
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= columns || reached[r][c]) continue;
                if (heights[r][c] < heights[cell[0]][cell[1]]) continue;
                reached[r][c] = true;
                queue.add(new int[] {r, c});
            }
        }
        return reached;
    }
}
