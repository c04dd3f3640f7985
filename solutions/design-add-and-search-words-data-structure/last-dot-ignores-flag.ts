// Wrong: a dot at the end accepts any child, whether or not a word ends there.
class TrieNode {
  readonly children = new Map<string, TrieNode>();
  isWord = false;
}

function matches(node: TrieNode | undefined, pattern: string): boolean {
  if (!node || pattern === "") return node?.isWord ?? false;
  if (pattern === ".") return node.children.size > 0;
  const next = pattern[0] === "." ? [...node.children.values()] : [node.children.get(pattern.charAt(0))];
  return next.some((child) => matches(child, pattern.slice(1)));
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
    return matches(this.root, word);
  }
}
