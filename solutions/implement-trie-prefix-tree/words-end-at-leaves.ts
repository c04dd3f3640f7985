// Wrong: it takes the words to be the nodes without children, but one word may be a prefix of another.
type Branches = Map<string, Branches>;

export class Trie {
  private readonly root: Branches = new Map();

  insert(word: string): void {
    let node = this.root;
    for (const letter of word) {
      if (!node.has(letter)) node.set(letter, new Map());
      node = node.get(letter) as Branches;
    }
  }

  search(word: string): boolean {
    return this.find(word)?.size === 0;
  }

  startsWith(prefix: string): boolean {
    return this.find(prefix) !== undefined;
  }

  private find(prefix: string): Branches | undefined {
    return [...prefix].reduce<Branches | undefined>((node, letter) => node?.get(letter), this.root);
  }
}
