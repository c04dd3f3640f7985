import { posix } from "node:path";
import { readText } from "../bundle.ts";
import type { FileSet } from "../draft.ts";
import type { Package } from "./metadata.ts";

const STATEMENT = /^(problem_)?statement\/problem(\.[\w-]+)?\.(md|tex|pdf)$/;
const MARKS: Record<string, string> = { textbf: "**", emph: "*", textit: "*", texttt: "`" };

export interface Statement {
  title?: string | undefined;
  text?: string | undefined;
  /** For `problems/<id>/`. */
  files: FileSet;
}

/** Headings, emphasis, lists and quotes. Formulas, and commands that Markdown has no word for, stay as they are. */
export function markdownOf(latex: string): string {
  const parts = latex.split(/\\begin\{verbatim\}\n?(.*?)\n?\\end\{verbatim\}/s);
  const convert = (text: string): string =>
    text
      .replace(/^[ \t]*%.*\n|(?<!\\)%.*/gm, "")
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
  return `${parts
    .map((part, index) => (index % 2 === 0 ? convert(part) : `\`\`\`\n${part}\n\`\`\``))
    .join("")
    .trim()}\n`;
}

/** English before other languages, then Markdown before LaTeX before PDF. */
export function readStatement({ bundle, notes, expand }: Package, id: string): Statement {
  const rank = (path: string): number =>
    (/\/problem(\.en)?\.\w+$/.test(path) ? 0 : 3) + [".md", ".tex", ".pdf"].indexOf(posix.extname(path));
  const [path] = bundle.paths.filter((candidate) => STATEMENT.test(candidate)).sort((a, b) => rank(a) - rank(b));
  if (path === undefined) {
    notes.push("the package has no statement; add `statement` to the spec");
    return { files: new Map() };
  }
  if (path.endsWith(".pdf")) {
    notes.push(`the statement is a PDF, copied to problems/${id}/statement.pdf`);
    return { text: `See problems/${id}/statement.pdf.\n`, files: new Map([["statement.pdf", bundle.read(path)]]) };
  }
  const text = expand(readText(bundle, path));
  if (/\\includegraphics|\\illustration|!\[/.test(text)) notes.push("the statement's pictures are left out");
  if (path.endsWith(".md"))
    return { text: text.replace(/\{\{(nextsample|remainingsamples)\}\}/g, ""), files: new Map() };
  return { title: /\\problemname\{(.+)\}/.exec(text)?.[1], text: markdownOf(text), files: new Map() };
}
