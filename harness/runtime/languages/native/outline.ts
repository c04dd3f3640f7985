import { literalsOf } from "../literals.ts";
import type { Definition, Outline, Outliner, Parameter } from "../outline.ts";
import { bareOutline, define } from "../outline.ts";
import type { Parse, Syntax, SyntaxNode } from "../syntax.ts";
import { children, declarationsRoot, descendants, field, readSyntax } from "../syntax.ts";
import { preprocess } from "./preprocess.ts";

/** The outline of C++, which serves C as well. It needs only names: the compiler checks the rest. */

const READS_STDIN =
  /\bw?cin\b(?! \. (tie|sync_with_stdio|exceptions))|\b(scanf|getchar(_unlocked)?|stdin|STDIN_FILENO|gets)\b|\bread \( 0\b/;
const HOLDERS =
  /^(ERROR|linkage_specification|declaration_list|template_declaration|declaration|field_declaration|type_definition)$/;
const MAX_DEPTH = 24;

interface Scope {
  names: string[];
  isClass: boolean;
  isPublic: boolean;
  isTemplate: boolean;
  depth: number;
}

interface Found {
  syntax: Syntax;
  code: string;
  definitions: Definition[];
}

/** The declarator under any pointers, references and brackets. */
function inside(declarator: SyntaxNode | null, wanted: RegExp): SyntaxNode | null {
  let node = declarator;
  while (node && !wanted.test(node.type))
    node = field(node, "declarator") ?? (node.type.endsWith("_declarator") ? (children(node)[0] ?? null) : null);
  return node;
}

function parametersOf(declarator: SyntaxNode | null, code: string): Parameter[] {
  const listed = children(field(declarator, "parameters")).filter(({ text }) => text !== "void");
  return listed.map((param) => {
    const declared = field(param, "declarator");
    const name = inside(declared, /^identifier$/);
    const end = (declared ?? field(param, "type") ?? param).endIndex;
    const type = code.slice(param.startIndex, name?.startIndex ?? end) + code.slice(name?.endIndex ?? end, end);
    const isOptional = param.type === "optional_parameter_declaration";
    return { name: name?.text ?? "", type: type.trim(), isOptional, isRest: param.type.startsWith("variadic") };
  });
}

function visitFunction({ syntax, code, definitions }: Found, node: SyntaxNode, scope: Scope): void {
  const declarator = inside(field(node, "declarator"), /^function_declarator$/);
  const [title, body] = [field(declarator, "declarator"), field(node, "body")];
  if (!title || !body || /\boperator\b|~/.test(title.text)) return;
  const path = title.text.replace(/<.*>|\s/gs, "").split("::");
  const name = path.pop() ?? "";
  const names = [...scope.names, ...path.filter(Boolean)];
  const head = code.slice(node.startIndex, title.startIndex);
  const returns = head.replace(/\b(static|inline|virtual|constexpr|explicit|friend)\b/g, "").trim();
  definitions.push(
    define(syntax, node, body, {
      kind: name === names.at(-1) ? "constructor" : "function",
      name,
      scope: names,
      isMember: scope.isClass || definitions.some((one) => one.kind === "class" && one.name === path.at(-1)),
      isPublic: scope.isPublic,
      isStatic: /\bstatic\b/.test(head),
      isTemplate: scope.isTemplate,
      params: parametersOf(declarator, code),
      returns,
      givesValue: returns !== "void",
      suffix: code.slice(field(declarator, "parameters")?.endIndex, declarator?.endIndex).trim(),
    }),
  );
}

function visit(found: Found, node: SyntaxNode, scope: Scope): void {
  const { syntax, code, definitions } = found;
  const enter = (holder: SyntaxNode | null, changes: Partial<Scope>): void => {
    const inner = { ...scope, ...changes, depth: scope.depth + 1 };
    for (const child of inner.depth < MAX_DEPTH ? children(holder) : []) {
      if (child.type === "access_specifier") inner.isPublic = child.text === "public";
      else visit(found, child, inner);
    }
  };
  const [name, body] = [field(node, "name")?.text ?? "", field(node, "body")];
  const known = { scope: scope.names, isMember: scope.isClass, isPublic: scope.isPublic, isTemplate: scope.isTemplate };
  const lambda = field(node, "value") ?? field(node, "default_value");
  if (node.type === "namespace_definition")
    enter(body, { names: [...scope.names, ...name.split("::").filter(Boolean)] });
  else if (/^(class|struct)_specifier$/.test(node.type) && body && name) {
    const bare = name.replace(/<.*/s, "");
    definitions.push(define(syntax, node, body, { ...known, kind: "class", name: bare }));
    enter(body, { names: [...scope.names, bare], isClass: true, isPublic: node.type === "struct_specifier" });
  } else if (node.type === "function_definition") {
    // A class whose semicolon is missing reads as the type of the function after it.
    const type = field(node, "type");
    if (type) visit(found, type, scope);
    visitFunction(found, node, scope);
  } else if (lambda?.type === "lambda_expression") {
    const params = parametersOf(field(lambda, "declarator"), code);
    const title = field(node, "declarator")?.text ?? "";
    definitions.push(define(syntax, node, field(lambda, "body"), { ...known, kind: "function", name: title, params }));
  } else if (HOLDERS.test(node.type))
    enter(node, { isTemplate: scope.isTemplate || node.type === "template_declaration" });
}

export function readOutline(text: string, parse: Parse): Outline {
  const { code, includes, macroBodies } = preprocess(text);
  const syntax = readSyntax(code, parse);
  // Reading and constants are often hidden in macros.
  const macros = readSyntax(`void macros() {\n${macroBodies.join(";\n")};\n}`, parse);
  const root = declarationsRoot(syntax, code, parse);
  const found: Found = { syntax, code, definitions: [] };
  const top = { names: [], isClass: false, isPublic: true, isTemplate: false, depth: 0 };
  for (const node of children(root)) visit(found, node, top);
  const outline = bareOutline(syntax);
  outline.literals.numbers = [...new Set([...literalsOf(macros.root).numbers, ...outline.literals.numbers])];
  const aliases = descendants(root, "alias_declaration", "type_definition");
  return {
    ...outline,
    definitions: found.definitions,
    imports: includes,
    aliases: aliases.map((node) => (field(node, "name") ?? field(node, "declarator"))?.text ?? ""),
    readsStdin: READS_STDIN.test(`${syntax.code} ${macros.code}`),
    isRunnable: found.definitions.some(({ name, scope }) => name === "main" && scope.length === 0),
  };
}

export const cOutliner: Outliner = { grammar: "cpp", read: readOutline };
