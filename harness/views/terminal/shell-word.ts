import { printableLine } from "../../problem/model/text.ts";

/** For a command that the reader will paste into a shell. */
export function shellWord(word: string): string {
  const safe = word.startsWith("-") && !word.startsWith("--") ? `./${word}` : word;
  return /^[\w@%+=:,./-]+$/.test(safe) ? safe : `'${printableLine(safe).replaceAll("'", "'\\''")}'`;
}
