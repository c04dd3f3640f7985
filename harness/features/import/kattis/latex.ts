const MARKS: Record<string, string> = { textbf: "**", emph: "*", textit: "*", texttt: "`" };
/** A file may name itself. */
const MAX_INPUTS = 20;

/** What is taken as written, so that a `%` in it starts no comment. */
const VERBATIM = /\\begin\{verbatim\}\n?([\s\S]*?)\n?\\end\{verbatim\}|\\verb\*?([^\w\s])(.*?)\2|\\url\{([^{}]*)\}/g;
const UNSEEN =
  /^[ \t]*%.*\n|(?<!\\)%.*|\\begin\{comment\}[\s\S]*?\\end\{comment\}|\\iffalse\b[\s\S]*?\\(?:fi|else)\b/gm;
const BRACED = String.raw`\s*\{(?:[^{}]|\{[^{}]*\})*\}`;
const PICTURE = new RegExp(String.raw`\\illustration(?:${BRACED}){3}|\\includegraphics(?:\[[^\]]*\])?${BRACED}`, "g");

/** Puts each file that `read` knows in the place of its `\input`. */
export function withInputs(latex: string, read: (name: string) => string | undefined): string {
  let count = 0;
  const fill = (text: string): string =>
    text.replace(/(?<!\\)%.*|\\(?:input|include)\{([^{}]+)\}/g, (whole, name?: string) => {
      const inner = name !== undefined && ++count <= MAX_INPUTS ? read(name) : undefined;
      return inner === undefined ? whole : fill(inner);
    });
  return fill(latex);
}

/** Headings, emphasis, lists and quotes. Formulas, and commands that Markdown has no word for, stay as they are. */
export function markdownOf(latex: string): string {
  const kept: string[] = [];
  const keep = (_: string, block?: string, _delimiter?: string, code?: string, url?: string): string =>
    `\0${kept.push(block === undefined ? (url ?? `\`${code}\``) : `\`\`\`\n${block}\n\`\`\``) - 1}\0`;
  const converted = latex
    .replaceAll("\0", "")
    .replace(VERBATIM, keep)
    .replace(UNSEEN, "")
    .replace(PICTURE, "")
    .replace(/\\problemname\{.*\}/, "")
    .replace(/``|''/g, '"')
    .replace(/\\(sub)?section\*?\{([^{}]*)\}/g, (_, sub, title) => `\n${sub ? "###" : "##"} ${title}\n`)
    .replace(/\\(textbf|emph|textit|texttt)\{([^{}]*)\}/g, (_, name, words) => MARKS[name] + words + MARKS[name])
    .replace(/\\(begin|end)\{(itemize|enumerate|center)\}/g, "")
    .replace(/\\begin\{(Input|Output)\}/g, "\n## $1\n")
    .replace(/\\end\{(Input|Output)\}/g, "")
    .replace(/^[ \t]+/gm, "")
    .replace(/\\item\b\s*/g, "- ")
    .replace(/(?<!\\)~/g, " ")
    .replace(/[ \t]+$/gm, "")
    .replace(/\n{3,}/g, "\n\n");
  const parts = converted.trim().split("\0");
  return `${parts.map((part, index) => (index % 2 === 0 ? part : kept[Number(part)])).join("")}\n`;
}
