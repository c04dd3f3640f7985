public class Trie {
    readonly Trie[] children = new Trie[26];
    bool isWord;

    public void Insert(string word) {
        Trie node = this;
        foreach (char letter in word) node = node.children[letter - 'a'] ??= new Trie();
        node.isWord = true;
    }

    public bool Search(string word) => Find(word)?.isWord ?? false;

    public bool StartsWith(string prefix) => Find(prefix) != null;

    Trie Find(string prefix) {
        Trie node = this;
        foreach (char letter in prefix) node = node?.children[letter - 'a'];
        return node;
    }
}
