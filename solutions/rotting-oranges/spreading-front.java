import java.util.ArrayList;
import java.util.List;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int orangesRotting(int[][] grid) {
        int rows = grid.length, columns = grid[0].length, fresh = 0, minutes = 0;
        List<int[]> front = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (grid[row][column] == 1) fresh++;
                if (grid[row][column] == 2) front.add(new int[] {row, column});
            }
        }
        for (; fresh > 0 && !front.isEmpty(); minutes++) {
            List<int[]> next = new ArrayList<>();
            for (int[] cell : front) {
                for (int[] step : STEPS) {
                    int r = cell[0] + step[0], c = cell[1] + step[1];
                    if (r < 0 || r >= rows || c < 0 || c >= columns || grid[r][c] != 1) continue;
                    grid[r][c] = 2;
                    next.add(new int[] {r, c});
                }
            }
            fresh -= next.size();
            front = next;
        }
        return fresh > 0 ? -1 : minutes;
    }
}
