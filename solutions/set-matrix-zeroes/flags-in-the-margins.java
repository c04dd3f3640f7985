import java.util.Arrays;

class Solution {
    public void setZeroes(int[][] matrix) {
        int rows = matrix.length;
        int columns = matrix[0].length;
        boolean wipeTop = Arrays.stream(matrix[0]).anyMatch(value -> value == 0);
        boolean wipeLeft = Arrays.stream(matrix).anyMatch(row -> row[0] == 0);
        for (int r = 1; r < rows; r++) {
            for (int c = 1; c < columns; c++) {
                if (matrix[r][c] == 0) matrix[r][0] = matrix[0][c] = 0;
            }
        }
        for (int r = 1; r < rows; r++) {
            for (int c = 1; c < columns; c++) {
                if (matrix[r][0] == 0 || matrix[0][c] == 0) matrix[r][c] = 0;
            }
        }
        if (wipeTop) Arrays.fill(matrix[0], 0);
        if (wipeLeft) {
            for (int[] row : matrix) row[0] = 0;
        }
    }
}
