import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import type { TextEdit } from "./edits.ts";
import { applyEdits, blanking } from "./edits.ts";

export type SyntaxNode = TreeSitter.Node;

/** Gives the root of the text's tree, which lives until `withParser` returns. */
export type Parse = (text: string) => SyntaxNode;

export interface Token {
  kind: "name" | "string" | "other";
  text: string;
  start: number;
}

/** A parsed file. */
export interface Syntax {
  root: SyntaxNode;
  /** Without comments. A string is one token. */
  tokens: Token[];
  /** The tokens with a space between, and every string empty. */
  code: string;
  namesBetween(start: number, end: number): string[];
}

const STRING = /^(string|regex|\w*string_literal|char(acter)?_literal|rune_literal)$/;

function tokensOf(root: SyntaxNode, text: string): Token[] {
  const tokens: Token[] = [];
  const cursor = root.walk();
  for (let isDone = false; !isDone; ) {
    const type = cursor.nodeType;
    const isComment = type.endsWith("comment");
    const isString = STRING.test(type) && cursor.nodeIsNamed;
    if (!isComment && !isString && cursor.gotoFirstChild()) continue;
    const [start, end] = [cursor.startIndex, cursor.endIndex];
    const kind = isString ? "string" : type.includes("identifier") ? "name" : "other";
    if (!isComment && end > start) tokens.push({ kind, text: text.slice(start, end), start });
    while (!isDone && !cursor.gotoNextSibling()) isDone = !cursor.gotoParent();
  }
  cursor.delete();
  return tokens;
}

function firstFrom(tokens: Token[], offset: number): number {
  let [low, high] = [0, tokens.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((tokens[middle] as Token).start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function readSyntax(text: string, parse: Parse): Syntax {
  const root = parse(text);
  const tokens = tokensOf(root, text);
  const names = tokens.filter(({ kind }) => kind === "name");
  return {
    root,
    tokens,
    code: tokens.map((token) => (token.kind === "string" ? '""' : token.text)).join(" "),
    namesBetween: (start, end) => [
      ...new Set(names.slice(firstFrom(names, start), firstFrom(names, end)).map((name) => name.text)),
    ],
  };
}

/**
 * The tree to read declarations from, in a language with braces. What the grammar cannot follow, such as a macro, can
 * make it lose the function round it, so such a file is parsed again with every function's body empty.
 */
export function declarationsRoot({ root, tokens }: Syntax, text: string, parse: Parse): SyntaxNode {
  if (!root.hasError) return root;
  const bodies: TextEdit[] = [];
  let [depth, open] = [0, 0];
  for (const [index, token] of tokens.entries()) {
    const opens = token.text === "{" && (depth > 0 || /^(\)|const|noexcept)$/.test(tokens[index - 1]?.text ?? ""));
    if (opens && depth++ === 0) open = token.start + 1;
    if (token.text === "}" && depth > 0 && --depth === 0) bodies.push(blanking(text, open, token.start));
  }
  return parse(applyEdits(text, bodies));
}

/** If not, whatever is put after the file would be blamed for the brace that is missing. */
export function isBalanced({ tokens }: Syntax): boolean {
  return tokens.filter(({ text }) => text === "{").length === tokens.filter(({ text }) => text === "}").length;
}

export function children(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return (node?.namedChildren ?? []).filter(
    (child): child is SyntaxNode => child !== null && !/comment$/.test(child.type),
  );
}

export function field(node: SyntaxNode | null | undefined, name: string): SyntaxNode | null {
  return node?.childForFieldName(name) ?? null;
}

export function descendants(node: SyntaxNode | null | undefined, ...types: string[]): SyntaxNode[] {
  return (node?.descendantsOfType(types) ?? []).filter((found) => found !== null);
}

/** Those of `types` below the node that are not inside one of `barriers`, such as a nested function. */
export function ownDescendants(node: SyntaxNode | null, types: string[], barriers: string[]): SyntaxNode[] {
  let barrierEnd = -1;
  return descendants(node, ...types, ...barriers).filter(({ type, startIndex, endIndex }) => {
    if (startIndex < barrierEnd) return false;
    if (barriers.includes(type)) barrierEnd = endIndex;
    return types.includes(type);
  });
}
