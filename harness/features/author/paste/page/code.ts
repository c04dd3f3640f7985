export interface CodeBlock {
  /** A file extension for the language. */
  extension: string;
  source: string;
}

/** Stands in the remaining text where code was. */
export const CODE_MARK = "\u0000";

const MAX_BLOCKS = 12;
const MAX_CODE_LINE = 400;
const FENCE = /^\s*(```|~~~)/;
const OPENING = new RegExp(
  [
    /(export |public |final |default )*(class|struct|interface) \w+( ?\([\w., ]*\))?( (extends|implements|:) \w+)? ?(:\s*(#.*)?$|\{|$)/,
    /def \w+ ?\(/,
    /(export )?(default )?function \w+ ?[(<]/,
    /(export )?(var|let|const) \w+ ?= ?(function\b|\(.*=>)/,
    /\w+\.prototype\.\w+ ?=/,
    /(public |static )*[\w:]+(<.*>)?(\[\])*[ *&]+\w+ ?\([^()]*\) ?(\{\s*\}?|;)\s*$/,
    /(func|impl|pub fn|pub struct) \S.*\{|type \w+ struct ?\{|(pub )?struct \w+;/,
    /\/\/ ?(Definition|The API) |#\[derive|use std::|using System\b|package \w+$/,
    /\/\*|"""|# ?Definition |#include|from \w+ import |import [\w.*]+;?$|using namespace /,
  ]
    .map(({ source }) => `^\\s*(?:${source})`)
    .join("|"),
);
const CONTINUATION = /^(\s|$|[#@{})]|\/\/|"""|'''|public:|private:)/;

/** The first that fits tells the language. */
const LANGUAGE_SIGNS: [extension: string, sign: RegExp][] = [
  [".py", /^\s*def \w+ ?\(/m],
  [".go", /^\s*func /m],
  [".rs", /^\s*(impl|pub fn) /m],
  [".ts", /[\w)]\??: ?(number|string|boolean|void|_?[A-Z]\w+)\b/],
  [".js", /\bfunction\b|=>|\bconstructor\(|^\s*(?!if|for|while|switch)[a-z]\w*\([\w, ]*\) ?\{/m],
  [".cpp", /\bpublic:|\bvector ?<|\bstd::|\w ?\* ?\w+[,)]|\blong long\b|#include/],
  [".cs", /\bIList<|\bpublic (string|bool)\b|\bpublic \S+ [A-Z]\w*\(/],
  [".java", /\bpublic\b|\bString\b|\bboolean\b|\[\] \w|\bclass\b/],
  [".cpp", /\(/],
];

/** An editor's line numbers are copied on lines of their own, or at the start of each line. */
function withoutLineNumbers(lines: string[]): string[] {
  const bare = [...lines];
  for (let start = 0; start < lines.length; start++) {
    let end = start;
    while (lines[end]?.trimStart().startsWith(String(end - start + 1))) end++;
    const run = lines.slice(start, end).map((line, at) => line.trimStart().slice(String(at + 1).length));
    if (run.length < 2 || !run.some(opens)) continue;
    const margin = run.every((line) => /^(\s|$)/.test(line)) ? (run[0]?.search(/\S|$/) ?? 0) : 0;
    for (const [at, line] of run.entries()) bare[start + at] = line.slice(Math.min(margin, line.search(/\S|$/)));
    start = end - 1;
  }
  return bare;
}

function opens(line: string): boolean {
  return line.length < MAX_CODE_LINE && OPENING.test(line);
}

function endOfBlock(lines: string[], start: number): number {
  let [depth, closer] = [0, ""];
  for (let at = start; at < lines.length; at++) {
    const line = lines[at] as string;
    const isOutside = depth <= 0 && !closer && !CONTINUATION.test(line) && !opens(line) && !/^\d+$/.test(line);
    if (FENCE.test(line) || isOutside) return at;
    for (const [mark] of line.matchAll(/\/\*|\*\/|"""|\/\/|#|'.'|"[^"]*"|[{}()]/g)) {
      if (closer) closer = mark.includes(closer) ? "" : closer;
      else if (mark === "/*" || mark === '"""') closer = mark === "/*" ? "*/" : mark;
      else if (mark === "//" || mark === "#") break;
      else depth += "{(".includes(mark) ? 1 : "})".includes(mark) ? -1 : 0;
    }
  }
  return lines.length;
}

function toBlock(lines: string[]): CodeBlock[] {
  const kept = lines.filter((line) => !/^\d+$/.test(line) && line.length < MAX_CODE_LINE);
  const margin = kept[0]?.search(/\S/) ?? 0;
  const source = `${kept.map((line) => line.slice(Math.min(margin, line.search(/\S|$/)))).join("\n")}\n`;
  const code = source.replace(/\/\*[\s\S]*?(\*\/|$)|\/\/.*|^ *# .*/gm, "");
  const extension = LANGUAGE_SIGNS.find(([, sign]) => sign.test(code))?.[0];
  return extension ? [{ extension, source }] : [];
}

/** Takes the source code out of a paste, fenced or not. */
export function splitCode(text: string): { lines: string[]; blocks: CodeBlock[] } {
  const all = withoutLineNumbers(text.split("\n"));
  const [lines, blocks]: [string[], CodeBlock[]] = [[], []];
  for (let at = 0; at < all.length; ) {
    const line = all[at] as string;
    // A statement's list of methods, or an explanation's calls, can look like declarations.
    const isProse = /^\s*(return|new|assert|int k =)\b/.test(line);
    const end = opens(line) && !isProse && blocks.length < MAX_BLOCKS ? endOfBlock(all, at) : at;
    if (end > at) blocks.push(...toBlock(all.slice(at, end)));
    lines.push(end > at ? CODE_MARK : line);
    at = Math.max(end, at + 1);
  }
  return { lines, blocks };
}
