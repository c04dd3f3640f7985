class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int longestIncreasingPath(int[][] matrix) {
        // Every climb has a cell, so 0 can stand for "not known yet".
        int[][] known = new int[matrix.length][matrix[0].length];
        int longest = 0;
        for (int row = 0; row < matrix.length; row++) {
            for (int column = 0; column < matrix[0].length; column++) {
                longest = Math.max(longest, climbFrom(matrix, known, row, column));
            }
        }
        return longest;
    }

    private int climbFrom(int[][] matrix, int[][] known, int row, int column) {
        if (known[row][column] == 0) {
            int onward = 0;
            for (int[] step : STEPS) {
                int r = row + step[0];
                int c = column + step[1];
                if (r < 0 || r >= matrix.length || c < 0 || c >= matrix[0].length) continue;
                if (matrix[r][c] > matrix[row][column]) onward = Math.max(onward, climbFrom(matrix, known, r, c));
            }
            known[row][column] = onward + 1;
        }
        return known[row][column];
    }
}
