import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    private static class TrieNode {
        final Map<Character, TrieNode> children = new HashMap<>();
        /** The word that ends here, until it is found. */
        String word;
    }

    public List<String> findWords(char[][] board, String[] words) {
        TrieNode root = new TrieNode();
        for (String word : words) {
            TrieNode node = root;
            for (char letter : word.toCharArray()) node = node.children.computeIfAbsent(letter, unused -> new TrieNode());
            node.word = word;
        }
        List<String> found = new ArrayList<>();
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) visit(board, row, column, root, found);
        }
        return found;
    }

    private static void visit(char[][] board, int row, int column, TrieNode parent, List<String> found) {
        if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) return;
        char letter = board[row][column];
        TrieNode node = parent.children.get(letter);
        if (node == null) return;
        if (node.word != null) found.add(node.word);
        node.word = null;
        board[row][column] = '#';
        visit(board, row - 1, column, node, found);
        visit(board, row + 1, column, node, found);
        visit(board, row, column - 1, node, found);
        visit(board, row, column + 1, node, found);
        board[row][column] = letter;
        if (node.children.isEmpty()) parent.children.remove(letter);
    }
}
