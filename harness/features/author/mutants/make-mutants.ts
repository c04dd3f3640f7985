import type { Random } from "../../../problem/model/hooks.ts";
import { clip } from "../../../problem/model/text.ts";
import type { TextEdit } from "../../../runtime/languages/edits.ts";
import type { Language } from "../../../runtime/languages/language.ts";
import { withParser } from "../../../runtime/languages/parser.ts";
import type { SyntaxNode } from "../../../runtime/languages/syntax.ts";
import { changesTo, type Dialect } from "./changes.ts";

/** One small change to a source file. */
export interface Mutant {
  edit: TextEdit;
  line: number;
  /** The line, with `«old → new»` where it was changed. */
  change: string;
}

const BRACES: Dialect = { truths: ["true", "false"], emptyStatement: "{}" };
const DIALECTS: Record<string, Dialect> = {
  python: { truths: ["True", "False"], emptyStatement: "pass" },
  c: { ...BRACES, truths: ["1", "0"] },
};

/** What does not run, or runs only on input that is not valid. */
const INERT =
  /comment$|^(import|preproc_include|use_decl|package_|type$|type_(annotation|alias|arguments|parameters)|interface_|literal_type|(throw|raise|assert)_statement)/;

function isDocstring(node: SyntaxNode): boolean {
  return node.type === "expression_statement" && node.firstNamedChild?.type === "string";
}

function editsUnder(root: SyntaxNode, dialect: Dialect): TextEdit[] {
  const edits: TextEdit[] = [];
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (INERT.test(node.type) || isDocstring(node)) continue;
    edits.push(...changesTo(node, dialect));
    for (const child of node.children) if (child) waiting.push(child);
  }
  return edits;
}

function describe(text: string, edit: TextEdit): Mutant {
  const brief = (part: string): string => clip(part.replace(/\s+/g, " "), 50);
  const lines = text.slice(0, edit.start).split("\n");
  const before = (lines.at(-1) ?? "").trimStart().slice(-50);
  const after = text.slice(edit.end, edit.end + 50).split("\n")[0];
  const change = `${before}«${brief(text.slice(edit.start, edit.end))} → ${brief(edit.text)}»${after}`;
  return { edit, line: lines.length, change };
}

/** All the mutants in the order of the file or, if there are more than `most`, a sample that depends on `random` only. */
export async function makeMutants(
  { id, outliner }: Language,
  text: string,
  most: number,
  random: Random,
): Promise<{ mutants: Mutant[]; possible: number }> {
  const found = await withParser(outliner.grammar, (parse) => editsUnder(parse(text), DIALECTS[id] ?? BRACES));
  const distinct = new Map(found.map((edit) => [`${edit.start} ${edit.end} ${edit.text}`, edit]));
  const edits = [...distinct.values()].filter((edit) => edit.text !== text.slice(edit.start, edit.end));
  const chosen = edits.length > most ? random.shuffle(edits).slice(0, most) : edits;
  return {
    mutants: chosen.sort((a, b) => a.start - b.start || b.end - a.end).map((edit) => describe(text, edit)),
    possible: edits.length,
  };
}
