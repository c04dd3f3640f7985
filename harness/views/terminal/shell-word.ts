import { printableLine } from "../../problem/model/text.ts";

/**
 * Double quotes mean the same to cmd and to PowerShell, unless the word has something that one of them expands. Then
 * it is quoted for PowerShell, which terminals open with.
 */
function forWindows(word: string): string {
  if (/^[\w+=:./\\-]+$/.test(word)) return word;
  return /["“”„$`%!]|\\$/.test(word) ? `'${word.replace(/['‘’‚‛]/g, "$&$&")}'` : `"${word}"`;
}

/** For a command that the reader will paste into a shell. */
export function shellWord(word: string): string {
  const safe = word.startsWith("-") && !word.startsWith("--") ? `./${word}` : word;
  if (process.platform === "win32") return forWindows(printableLine(safe));
  return /^[\w@%+=:,./-]+$/.test(safe) ? safe : `'${printableLine(safe).replaceAll("'", "'\\''")}'`;
}
