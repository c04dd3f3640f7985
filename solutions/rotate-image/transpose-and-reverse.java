class Solution {
    public void rotate(int[][] matrix) {
        int side = matrix.length;
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < r; c++) swap(matrix, r, c, c, r);
        }
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < side / 2; c++) swap(matrix, r, c, r, side - 1 - c);
        }
    }

    private void swap(int[][] matrix, int r1, int c1, int r2, int c2) {
        int held = matrix[r1][c1];
        matrix[r1][c1] = matrix[r2][c2];
        matrix[r2][c2] = held;
    }
}
