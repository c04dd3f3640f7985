// Wrong: at a dot it follows only the first child.
class TrieNode {
  readonly children = new Map<string, TrieNode>();
  isWord = false;
}

export class WordDictionary {
  private readonly root = new TrieNode();

  addWord(word: string): void {
    let node = this.root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter) as TrieNode;
    }
    node.isWord = true;
  }

  search(word: string): boolean {
    let node: TrieNode | undefined = this.root;
    for (const letter of word)
      node = letter === "." ? node?.children.values().next().value : node?.children.get(letter);
    return node?.isWord ?? false;
  }
}
