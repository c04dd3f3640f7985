public class Solution {
    public int NumIslands(char[][] grid) {
        int islands = 0;
        for (int row = 0; row < grid.Length; row++) {
            for (int column = 0; column < grid[row].Length; column++) {
                if (grid[row][column] != '1') continue;
                islands++;
                Flood(grid, row, column);
            }
        }
        return islands;
    }

    static void Flood(char[][] grid, int row, int column) {
        if (row < 0 || row == grid.Length || column < 0 || column == grid[row].Length) return;
        if (grid[row][column] != '1') return;
        grid[row][column] = '0';
        Flood(grid, row - 1, column);
        Flood(grid, row + 1, column);
        Flood(grid, row, column - 1);
        Flood(grid, row, column + 1);
    }
}
