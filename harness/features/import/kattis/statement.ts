import { posix } from "node:path";
import { clipLines } from "../../../problem/model/text.ts";
import type { FileSet } from "../draft.ts";
import { pathsIn, readText } from "../file-tree.ts";
import { markdownOf, withInputs } from "./latex.ts";
import type { Package } from "./metadata.ts";

const STATEMENT = /^(problem_)?statement\/problem(\.[\w-]+)?\.(md|tex|pdf)$/;

export interface Statement {
  title?: string | undefined;
  text?: string | undefined;
  /** For `problems/<id>/`. */
  files: FileSet;
}

/** English before other languages, then Markdown before LaTeX before PDF. */
export function readStatement({ tree, notes, expand }: Package, id: string): Statement {
  const rank = (path: string): number =>
    (/\/problem(\.en)?\.\w+$/.test(path) ? 0 : 3) + [".md", ".tex", ".pdf"].indexOf(posix.extname(path));
  const [path] = tree.paths.filter((candidate) => STATEMENT.test(candidate)).sort((a, b) => rank(a) - rank(b));
  if (path === undefined) {
    notes.push("the package has no statement; add `statement` to the spec");
    return { files: new Map() };
  }
  if (path.endsWith(".pdf")) {
    notes.push(`the statement is a PDF, copied to problems/${id}/statement.pdf`);
    return { text: `See problems/${id}/statement.pdf.\n`, files: new Map([["statement.pdf", tree.read(path)]]) };
  }
  const beside = (name: string): string | undefined => {
    const file = [name, `${name}.tex`].map((spelling) => posix.join(posix.dirname(path), spelling)).find(tree.has);
    return file && readText(tree, file);
  };
  const text = expand(path.endsWith(".tex") ? withInputs(readText(tree, path), beside) : readText(tree, path));
  if (/\\includegraphics|\\illustration|!\[/.test(text)) notes.push("the statement's pictures are left out");
  if (path.endsWith(".md"))
    return { text: text.replace(/\{\{(nextsample|remainingsamples)\}\}/g, ""), files: new Map() };
  return { title: /\\problemname\{(.+)\}/.exec(text)?.[1], text: markdownOf(text), files: new Map() };
}

/** An interactive problem's samples are dialogues, which are for reading and cannot be judged. They are Markdown. */
export function sampleDialogues({ tree, isInteractive }: Package): string[] {
  const paths = isInteractive ? pathsIn(tree, "data/sample").filter((path) => path.endsWith(".interaction")) : [];
  return paths.map((path, index) => {
    const lines = clipLines(readText(tree, path), 200, 500).replace(/^/gm, "    ");
    return `## Sample dialogue ${index + 1}\n\nYour program reads the lines marked \`<\` and writes those marked \`>\`.\n\n${lines}\n`;
  });
}
