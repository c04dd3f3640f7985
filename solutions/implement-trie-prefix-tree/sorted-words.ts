export class Trie {
  private readonly words: string[] = [];

  insert(word: string): void {
    this.words.splice(this.placeOf(word), 0, word);
  }

  search(word: string): boolean {
    return this.words[this.placeOf(word)] === word;
  }

  // The words that begin with a prefix sort directly after it.
  startsWith(prefix: string): boolean {
    return this.words[this.placeOf(prefix)]?.startsWith(prefix) ?? false;
  }

  private placeOf(text: string): number {
    let [low, high] = [0, this.words.length];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if ((this.words[middle] as string) < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
