#include <array>
#include <memory>
#include <string>
using namespace std;

class WordDictionary {
public:
    void addWord(string word) {
        TrieNode* node = &root;
        for (char letter : word) {
            unique_ptr<TrieNode>& child = node->children[letter - 'a'];
            if (!child) child = make_unique<TrieNode>();
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) { return matches(&root, word, 0); }

private:
    struct TrieNode {
        array<unique_ptr<TrieNode>, 26> children;
        bool isWord = false;
    };

    TrieNode root;

    static bool matches(const TrieNode* node, const string& pattern, size_t at) {
        if (!node) return false;
        if (at == pattern.size()) return node->isWord;
        if (pattern[at] != '.') return matches(node->children[pattern[at] - 'a'].get(), pattern, at + 1);
        for (const auto& child : node->children) {
            if (matches(child.get(), pattern, at + 1)) return true;
        }
        return false;
    }
};
