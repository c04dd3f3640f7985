import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    private final Deque<int[]> stack = new ArrayDeque<>();

    public void solve(char[][] board) {
        int rows = board.length, columns = board[0].length;
        for (int row = 0; row < rows; row++) {
            save(board, row, 0);
            save(board, row, columns - 1);
        }
        for (int column = 0; column < columns; column++) {
            save(board, 0, column);
            save(board, rows - 1, column);
        }
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            save(board, cell[0] - 1, cell[1]);
            save(board, cell[0] + 1, cell[1]);
            save(board, cell[0], cell[1] - 1);
            save(board, cell[0], cell[1] + 1);
        }
        for (char[] cells : board) {
            for (int column = 0; column < columns; column++) cells[column] = cells[column] == 'S' ? 'O' : 'X';
        }
    }

    private void save(char[][] board, int row, int column) {
        if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) return;
        if (board[row][column] != 'O') return;
        board[row][column] = 'S';
        stack.push(new int[] {row, column});
    }
}
