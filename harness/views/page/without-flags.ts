/** One of kata's flags by itself, as opposed to a flag in a command to type, such as `brew install --cask`. */
const FLAG = /(?:^|[;,] |\b(?:or|and|give|add|try|check|out|with|without) )--[a-z]/;

/** Advice as it holds on the page, which has controls where the command line has flags. It may come out empty. */
export function withoutFlags(advice: string): string {
  return advice
    .replace("give another --lang", "choose another language")
    .replace("give --lang", "choose")
    .split(/(?=; |, or |, and )/)
    .filter((clause) => !FLAG.test(clause))
    .join("")
    .replace(/^[;,] (or |and )?/, "");
}
