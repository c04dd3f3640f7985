// Wrong: deleting a word joins the letters on its two sides, and may break up a word that was needed.
export function wordBreak(s: string, wordDict: string[]): boolean {
  return wordDict.reduce((rest, word) => rest.replaceAll(word, ""), s) === "";
}
