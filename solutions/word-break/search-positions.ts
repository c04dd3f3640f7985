export function wordBreak(s: string, wordDict: string[]): boolean {
  const reached = new Set([0]);
  // A set's loop also visits what is added while it runs.
  for (const at of reached) {
    for (const word of wordDict) if (s.startsWith(word, at)) reached.add(at + word.length);
  }
  return reached.has(s.length);
}
