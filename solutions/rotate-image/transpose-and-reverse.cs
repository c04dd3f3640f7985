public class Solution {
    public void Rotate(int[][] matrix) {
        for (int r = 0; r < matrix.Length; r++) {
            for (int c = 0; c < r; c++) (matrix[r][c], matrix[c][r]) = (matrix[c][r], matrix[r][c]);
        }
        foreach (int[] row in matrix) Array.Reverse(row);
    }
}
