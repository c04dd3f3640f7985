type Trie struct {
	children [26]*Trie
	isWord   bool
}

func Constructor() Trie { return Trie{} }

func (node *Trie) Insert(word string) {
	for _, letter := range word {
		if node.children[letter-'a'] == nil {
			node.children[letter-'a'] = &Trie{}
		}
		node = node.children[letter-'a']
	}
	node.isWord = true
}

func (node *Trie) Search(word string) bool {
	last := node.find(word)
	return last != nil && last.isWord
}

func (node *Trie) StartsWith(prefix string) bool { return node.find(prefix) != nil }

func (node *Trie) find(prefix string) *Trie {
	for index := 0; index < len(prefix) && node != nil; index++ {
		node = node.children[prefix[index]-'a']
	}
	return node
}
