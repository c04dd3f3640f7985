// Wrong: inserting a word marks its prefixes as not being words, even those that were inserted before.
export class Trie {
  private readonly isWord = new Map<string, boolean>();

  insert(word: string): void {
    for (let length = 1; length <= word.length; length++)
      this.isWord.set(word.slice(0, length), length === word.length);
  }

  search(word: string): boolean {
    return this.isWord.get(word) ?? false;
  }

  startsWith(prefix: string): boolean {
    return this.isWord.has(prefix);
  }
}
