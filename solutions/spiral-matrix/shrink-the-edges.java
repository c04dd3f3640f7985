import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        List<Integer> values = new ArrayList<>();
        int top = 0;
        int bottom = matrix.length - 1;
        int left = 0;
        int right = matrix[0].length - 1;
        while (true) {
            for (int column = left; column <= right; column++) values.add(matrix[top][column]);
            if (++top > bottom) break;
            for (int row = top; row <= bottom; row++) values.add(matrix[row][right]);
            if (--right < left) break;
            for (int column = right; column >= left; column--) values.add(matrix[bottom][column]);
            if (--bottom < top) break;
            for (int row = bottom; row >= top; row--) values.add(matrix[row][left]);
            if (++left > right) break;
        }
        return values;
    }
}
