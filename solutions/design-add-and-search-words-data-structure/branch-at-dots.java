class WordDictionary {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
        boolean isWord;
    }

    private final TrieNode root = new TrieNode();

    public void addWord(String word) {
        TrieNode node = root;
        for (char letter : word.toCharArray()) {
            if (node.children[letter - 'a'] == null) node.children[letter - 'a'] = new TrieNode();
            node = node.children[letter - 'a'];
        }
        node.isWord = true;
    }

    public boolean search(String word) {
        return matches(root, word, 0);
    }

    private static boolean matches(TrieNode node, String pattern, int at) {
        if (node == null) return false;
        if (at == pattern.length()) return node.isWord;
        char letter = pattern.charAt(at);
        if (letter != '.') return matches(node.children[letter - 'a'], pattern, at + 1);
        for (TrieNode child : node.children) {
            if (matches(child, pattern, at + 1)) return true;
        }
        return false;
    }
}
