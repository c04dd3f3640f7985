function fits(word: string, pattern: string): boolean {
  for (let at = 0; at < word.length; at++) if (pattern[at] !== "." && pattern[at] !== word[at]) return false;
  return true;
}

export class WordDictionary {
  private readonly byLength = new Map<number, Set<string>>();

  addWord(word: string): void {
    this.byLength.set(word.length, (this.byLength.get(word.length) ?? new Set<string>()).add(word));
  }

  search(word: string): boolean {
    const candidates = this.byLength.get(word.length) ?? new Set<string>();
    if (!word.includes(".")) return candidates.has(word);
    for (const candidate of candidates) if (fits(candidate, word)) return true;
    return false;
  }
}
