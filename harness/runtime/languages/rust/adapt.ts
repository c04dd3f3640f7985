import { nameKey } from "../../../problem/model/problem.ts";
import type { TextEdit } from "../edits.ts";
import { applyEdits, blanking } from "../edits.ts";
import type { BuildRequest } from "../language.ts";
import type { Definition } from "../outline.ts";
import { superseded } from "../superseded.ts";
import type { Parse, Syntax, SyntaxNode } from "../syntax.ts";
import { field, isBalanced, readSyntax } from "../syntax.ts";
import type { Item } from "./outline.ts";
import { definitionsIn, implementedType, itemsIn, nameOf } from "./outline.ts";

/** A saved file turned into the root of a crate. Every line keeps its number. */
export interface Adapted {
  text: string;
  /** What it imports from crates other than the standard ones. */
  foreign: string[];
  /** Its braces pair up. */
  isWhole: boolean;
}

const STANDARD = /^(std|core|alloc)$/;
const RELATIVE = /^(crate|super|self)$/;

const segmentsOf = (node: SyntaxNode): string[] =>
  (field(node, "argument") ?? field(node, "name"))?.text.match(/\w+/g) ?? [];

/** The glue cannot reach what is private to a module, so those round the solution are opened up. */
function withoutModules(text: string, root: SyntaxNode, scope: string[]): string {
  const opened = itemsIn(root).filter(
    ({ node, modules }) =>
      node.type === "mod_item" &&
      [...modules.map((module) => module.node), node].every((one, depth) => nameOf(one) === scope[depth]),
  );
  const edits = opened.flatMap(({ node, start }) => {
    const body = field(node, "body");
    return body ? [blanking(text, start, body.startIndex + 1), blanking(text, body.endIndex - 1, body.endIndex)] : [];
  });
  return applyEdits(text, edits);
}

/** The `use` lines that cannot stand: repeated ones, and those that name the author's own crate or another. */
function unwantedImports(items: Item[]): Item[] {
  const local = new Set(
    items.filter(({ node }) => /^(mod|enum)_item$/.test(node.type)).map(({ node }) => nameOf(node)),
  );
  const seen = new Set<string>();
  const imports = items.filter(
    ({ node, modules }) => modules.length === 0 && /^(use|extern_crate)_declaration$/.test(node.type),
  );
  for (const [root = "", ...names] of imports.map(({ node }) => segmentsOf(node)))
    if (STANDARD.test(root)) for (const name of names) local.add(name);
  return imports.filter(({ node }) => {
    const segments = segmentsOf(node);
    const [root = ""] = segments.filter((segment) => !RELATIVE.test(segment));
    const isRepeat = seen.has(segments.join());
    seen.add(segments.join());
    return isRepeat || !(STANDARD.test(root) || local.has(root) || /^(Option|Result|Ordering|cmp|mem)$/.test(root));
  });
}

/** `super::Solution` and `crate::util::TreeNode` are at the crate's root. */
function shortenedPaths(text: string, { tokens }: Syntax, supplied: string[]): TextEdit[] {
  return tokens.flatMap((token, index) => {
    if (!/^(crate|super)$/.test(token.text) || tokens[index - 1]?.text === "use") return [];
    let last = index;
    while (tokens[last + 1]?.text === "::" && last < index + 12 && !supplied.includes(tokens[last]?.text ?? ""))
      last += 2;
    const name = tokens[last];
    return name && supplied.includes(name.text)
      ? [
          {
            start: token.start,
            end: name.start,
            text: `crate::${text.slice(token.start, name.start).replace(/[^\n]/g, "")}`,
          },
        ]
      : [];
  });
}

/** `scope` is that of the solution's function, and `supplied` the types that it may take for granted. */
export function adapt({ task, source }: BuildRequest, parse: Parse, scope: string[], supplied: string[]): Adapted {
  const text = withoutModules(source.text, parse(source.text), scope);
  const syntax = readSyntax(text, parse);
  const [items, definitions] = [itemsIn(syntax.root), definitionsIn(syntax, syntax.root)];
  const callbacks = (task.kind === "function" && task.callbacks) || [];
  const isUnwanted = ({ name, isMember }: Definition): boolean =>
    (name === "main" && !isMember) || callbacks.some((callback) => nameKey(callback.name) === nameKey(name));
  const replaced = superseded(definitions);
  const lastStart = (name: string): number =>
    definitions.findLast((one) => one.kind === "class" && one.name === name)?.start ?? 0;
  const restarts = new Map(replaced.filter(({ kind }) => kind === "class").map(({ name }) => [name, lastStart(name)]));
  const isStale = ({ node, start, modules }: Item): boolean =>
    modules.length === 0 &&
    (node.type === "impl_item"
      ? start < (restarts.get(implementedType(node)) ?? 0) || /^(super|crate)::/.test(field(node, "trait")?.text ?? "")
      : /^#!\[\s*(feature|no_main|cfg)\b/.test(node.type === "inner_attribute_item" ? node.text : ""));
  const imports = unwantedImports(items);
  const edits = [
    ...[...imports, ...items.filter(isStale)].map(({ start, node }) => blanking(text, start, node.endIndex)),
    ...[...replaced, ...definitions.filter(isUnwanted)].map(({ start, end }) => blanking(text, start, end)),
    ...shortenedPaths(text, syntax, supplied),
  ];
  const roots = imports
    .map(({ node }) => segmentsOf(node)[0] ?? "")
    .filter((root) => !STANDARD.test(root) && !RELATIVE.test(root));
  return { text: applyEdits(text, edits), foreign: [...new Set(roots)], isWhole: isBalanced(syntax) };
}
