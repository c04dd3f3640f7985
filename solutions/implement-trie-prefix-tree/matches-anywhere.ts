// Wrong: it finds the prefix anywhere in a word, not only at the start.
export class Trie {
  private text = " ";

  insert(word: string): void {
    this.text += `${word} `;
  }

  search(word: string): boolean {
    return this.text.includes(` ${word} `);
  }

  startsWith(prefix: string): boolean {
    return this.text.includes(prefix);
  }
}
