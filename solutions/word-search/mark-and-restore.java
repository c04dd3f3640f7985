class Solution {
    public boolean exist(char[][] board, String word) {
        int[] onBoard = new int[128];
        for (char[] cells : board) {
            for (char letter : cells) onBoard[letter]++;
        }
        int[] needed = new int[128];
        for (char letter : word.toCharArray()) {
            if (++needed[letter] > onBoard[letter]) return false;
        }
        if (onBoard[word.charAt(0)] > onBoard[word.charAt(word.length() - 1)]) {
            word = new StringBuilder(word).reverse().toString();
        }
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) {
                if (spells(board, word, row, column, 0)) return true;
            }
        }
        return false;
    }

    private boolean spells(char[][] board, String word, int row, int column, int index) {
        if (index == word.length()) return true;
        if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) return false;
        if (board[row][column] != word.charAt(index)) return false;
        board[row][column] = '#';
        boolean found = spells(board, word, row - 1, column, index + 1)
            || spells(board, word, row + 1, column, index + 1)
            || spells(board, word, row, column - 1, index + 1)
            || spells(board, word, row, column + 1, index + 1);
        board[row][column] = word.charAt(index);
        return found;
    }
}
