import type { Definition, Outline, Parameter } from "../outline.ts";
import { bareOutline, define } from "../outline.ts";
import type { Parse, Syntax, SyntaxNode } from "../syntax.ts";
import { children, declarationsRoot, descendants, field, readSyntax } from "../syntax.ts";

export const TYPE_NODES: string[] = ["class", "interface", "enum", "record"].map((kind) => `${kind}_declaration`);
const READS_STDIN = /\b(System|FileDescriptor) \. (in\b|\*)|\breadln \(/;
const MAX_DEPTH = 4;

export function modifiersOf(node: SyntaxNode): SyntaxNode[] {
  const modifiers = children(node).find(({ type }) => type === "modifiers");
  return (modifiers?.children ?? []).filter((modifier) => modifier !== null);
}

export function hasModifier(node: SyntaxNode, word: string): boolean {
  return modifiersOf(node).some(({ type }) => type === word);
}

export function parametersOf(node: SyntaxNode): Parameter[] {
  return children(field(node, "parameters")).map((param) => {
    const isRest = param.type === "spread_parameter";
    const type = field(param, "type") ?? children(param).find((part) => part.type !== "modifiers");
    return {
      name: field(isRest ? children(param).at(-1) : param, "name")?.text ?? "",
      type: `${type?.text}${isRest ? "[]" : (field(param, "dimensions")?.text ?? "")}`,
      // The driver passes it one array.
      isRest: false,
      isOptional: false,
    };
  });
}

/** The declarations directly in a file or a type's body. */
export function declarationsIn(holder: SyntaxNode | null): SyntaxNode[] {
  const isWrapper = ({ type }: SyntaxNode): boolean => type === "enum_body_declarations" || type === "ERROR";
  return children(holder).flatMap((node) => (isWrapper(node) ? children(node) : [node]));
}

function definitionsIn(syntax: Syntax, holder: SyntaxNode | null, scope: string[]): Definition[] {
  return (scope.length < MAX_DEPTH ? declarationsIn(holder) : []).flatMap((node) => {
    const [name, body, returns] = [field(node, "name")?.text ?? "", field(node, "body"), field(node, "type")?.text];
    const known = { name, scope, isPublic: !hasModifier(node, "private"), isStatic: hasModifier(node, "static") };
    if (TYPE_NODES.includes(node.type))
      return [
        define(syntax, node, body, { ...known, kind: "class" }),
        ...definitionsIn(syntax, body, [...scope, name]),
      ];
    if (!body || !/^(method|constructor)_declaration$/.test(node.type)) return [];
    const kind = returns === undefined ? "constructor" : "function";
    const traits = { params: parametersOf(node), returns, givesValue: returns !== "void" };
    return [define(syntax, node, body, { ...known, ...traits, kind })];
  });
}

export function readOutline(text: string, parse: Parse): Outline {
  const syntax = readSyntax(text, parse);
  const definitions = definitionsIn(syntax, declarationsRoot(syntax, text, parse), []);
  return {
    ...bareOutline(syntax),
    definitions,
    imports: descendants(syntax.root, "import_declaration").map((node) =>
      children(node)
        .map((part) => part.text)
        .join("."),
    ),
    readsStdin: READS_STDIN.test(syntax.code) || text.includes("/dev/stdin"),
    isRunnable: definitions.some(({ name }) => name === "main"),
  };
}

/** A class that the file uses and neither declares nor imports from the JDK may lie beside it, or in a package below. */
export function helperCandidates({ definitions, imports, names }: Outline): string[] {
  const isStandard = (path: string): boolean => /^javax?\./.test(path);
  const known = new Set([
    ...definitions.map(({ name }) => name),
    ...imports.filter(isStandard).map((path) => path.split(".").at(-1)),
  ]);
  const used = names.filter((name) => /^[A-Z]\w/.test(name) && !known.has(name)).slice(0, 200);
  const packages = imports.filter((path) => !isStandard(path)).map((path) => /^([a-z_]\w*\.)*/.exec(path)?.[0] ?? "");
  const folders = new Set(["", ...packages.slice(0, 20).map((path) => path.replaceAll(".", "/"))]);
  return [...folders].flatMap((folder) => used.flatMap((name) => [`${folder}${name}.java`, `${folder}_${name}.java`]));
}
