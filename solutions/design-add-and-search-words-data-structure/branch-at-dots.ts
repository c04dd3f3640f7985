class TrieNode {
  readonly children = new Map<string, TrieNode>();
  isWord = false;
}

function matches(node: TrieNode, pattern: string, at: number): boolean {
  if (at === pattern.length) return node.isWord;
  if (pattern[at] === ".") return [...node.children.values()].some((child) => matches(child, pattern, at + 1));
  const child = node.children.get(pattern.charAt(at));
  return child !== undefined && matches(child, pattern, at + 1);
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
    return matches(this.root, word, 0);
  }
}
