import java.util.ArrayList;
import java.util.List;

class Solution {
    private boolean[] columns, sums, differences;

    public List<List<String>> solveNQueens(int n) {
        columns = new boolean[n];
        sums = new boolean[2 * n];
        // Shifted by n, since row - column can be negative.
        differences = new boolean[2 * n];
        List<List<String>> boards = new ArrayList<>();
        place(n, new ArrayList<>(), boards);
        return boards;
    }

    private void place(int n, List<String> rows, List<List<String>> boards) {
        int row = rows.size();
        if (row == n) {
            boards.add(new ArrayList<>(rows));
            return;
        }
        for (int column = 0; column < n; column++) {
            if (columns[column] || sums[row + column] || differences[row - column + n]) continue;
            columns[column] = sums[row + column] = differences[row - column + n] = true;
            rows.add(".".repeat(column) + "Q" + ".".repeat(n - column - 1));
            place(n, rows, boards);
            rows.remove(row);
            columns[column] = sums[row + column] = differences[row - column + n] = false;
        }
    }
}
