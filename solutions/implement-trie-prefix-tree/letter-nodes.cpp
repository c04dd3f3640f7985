#include <array>
#include <memory>
#include <string>
using namespace std;

class Trie {
public:
    void insert(string word) {
        TrieNode* node = &root;
        for (char letter : word) {
            unique_ptr<TrieNode>& child = node->children[letter - 'a'];
            if (!child) child = make_unique<TrieNode>();
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) {
        const TrieNode* node = find(word);
        return node && node->isWord;
    }

    bool startsWith(string prefix) { return find(prefix) != nullptr; }

private:
    struct TrieNode {
        array<unique_ptr<TrieNode>, 26> children;
        bool isWord = false;
    };

    TrieNode root;

    const TrieNode* find(const string& prefix) const {
        const TrieNode* node = &root;
        for (size_t at = 0; node && at < prefix.size(); at++) node = node->children[prefix[at] - 'a'].get();
        return node;
    }
};
