import type { Definition, Outline, Parameter } from "../outline.ts";
import { bareOutline, define } from "../outline.ts";
import type { Parse, Syntax, SyntaxNode } from "../syntax.ts";
import { children, descendants, field, ownDescendants, readSyntax } from "../syntax.ts";

export const FUNCTION_NODES: string[] = `function_declaration generator_function_declaration function_expression
  generator_function arrow_function method_definition`.split(/\s+/);
export const CLASS_NODES: string[] = ["class_declaration", "abstract_class_declaration", "class"];
const WRAPPERS = ["parenthesized_expression", "as_expression", "satisfies_expression"];
const READS_STDIN = /\bstdin\b|\breadline\b|\bread(File)?Sync \( 0\b/;
const MAX_DEPTH = 4;

interface Found {
  syntax: Syntax;
  definitions: Definition[];
}

/** Where a value is bound: the statement or member, and the name that it gets there. */
type Binding = { node: SyntaxNode } & Pick<Definition, "name" | "scope"> & Partial<Definition>;

function parameterOf(node: SyntaxNode): Parameter {
  const pattern = field(node, "pattern") ?? field(node, "left") ?? node;
  return {
    name: pattern.text.replace(/^\.\.\./, ""),
    type: children(field(node, "type"))[0]?.text,
    isOptional: /^(optional_parameter|assignment_pattern)$/.test(node.type) || field(node, "value") !== null,
    isRest: pattern.type === "rest_pattern",
  };
}

function functionTraits(value: SyntaxNode): Partial<Definition> {
  const [body, single] = [field(value, "body"), field(value, "parameter")];
  const exits = ownDescendants(body, ["return_statement", "yield_expression"], FUNCTION_NODES);
  return {
    params: (single ? [single] : children(field(value, "parameters"))).map(parameterOf),
    returns: children(field(value, "return_type"))[0]?.text,
    givesValue: body?.type !== "statement_block" || exits.some((exit) => children(exit).length > 0),
  };
}

/** Whether an expression may be a function: `memoize(slow)` or `require("./x")`, and not `solve([1, 2])`. */
function mayBeFunction(found: Found, value: SyntaxNode): boolean {
  if (value.type === "identifier") return found.definitions.some(({ name }) => name === value.text);
  if (value.type === "member_expression") return !/^(Number|Math)\.[A-Z_]+$|\.length$/.test(value.text);
  if (value.type !== "call_expression") return FUNCTION_NODES.includes(value.type);
  const given = children(field(value, "arguments"));
  const callee = field(value, "function");
  if (/^require$|^\(|\.bind$/.test(callee?.text ?? "")) return true;
  return callee?.type === "identifier" && given.some((one) => one.type !== value.type && mayBeFunction(found, one));
}

function bindMembers(found: Found, holder: SyntaxNode | null, scope: string[], isObject: boolean): void {
  for (const node of scope.length < MAX_DEPTH ? children(holder) : []) {
    const key = field(node, "name") ?? field(node, "property") ?? field(node, "key") ?? node;
    const name = key.text.replace(/^["']|["']$/g, "");
    const modifiers = node.text.slice(0, key.startIndex - node.startIndex);
    const traits = {
      isStatic: isObject || /\bstatic\b/.test(modifiers),
      isPublic: !/\b(private|protected)\b/.test(modifiers) && !/^[#_]/.test(name),
      ...(name === "constructor" ? { kind: "constructor" as const } : {}),
    };
    bind(found, { node, name, scope, ...traits }, node.type === "method_definition" ? node : field(node, "value"));
  }
}

function bind(found: Found, { node, ...known }: Binding, given: SyntaxNode | null): void {
  let value = given;
  while (value && WRAPPERS.includes(value.type)) value = children(value)[0] ?? null;
  if (!value) return;
  const above = node.previousNamedSibling;
  const add = (traits: Pick<Definition, "kind"> & Partial<Definition>): unknown =>
    found.definitions.push(
      define(found.syntax, node, field(value, "body"), {
        ...traits,
        comment: above?.type === "comment" ? above.text : undefined,
        ...known,
      }),
    );
  const inner = [...known.scope, known.name];
  if (FUNCTION_NODES.includes(value.type)) add({ kind: "function", ...functionTraits(value) });
  else if (CLASS_NODES.includes(value.type)) {
    add({ kind: "class" });
    bindMembers(found, field(value, "body"), inner, false);
  } else if (value.type === "object") bindMembers(found, value, known.isDefaultExport ? [] : inner, true);
  else if (mayBeFunction(found, value)) {
    const original = found.definitions.findLast(({ name, isMember }) => name === value.text && !isMember);
    if (original && known.isDefaultExport) original.isDefaultExport = true;
    else if (original?.name !== known.name) add({ kind: "function", params: undefined });
  }
}

function bindAssignment(found: Found, node: SyntaxNode, assignment: SyntaxNode): void {
  const target = field(assignment, "left")?.text ?? "";
  const value = field(assignment, "right");
  const path = target.replace(/^(module\.exports|exports|globalThis|global)\./, "").split(".");
  const name = path.pop() ?? "";
  if (target === "module.exports" || name === "default")
    bind(found, { node, name: "default", scope: [], isDefaultExport: true }, value);
  else if (path.at(-1) === "prototype") bind(found, { node, name, scope: path.slice(0, -1) }, value);
  else if (name === "prototype") bindMembers(found, value, path, false);
  else if (!target.includes("[")) bind(found, { node, name, scope: path, isStatic: true }, value);
}

function visitStatement(found: Found, node: SyntaxNode): void {
  const isExport = node.type === "export_statement";
  const inner = isExport ? (field(node, "declaration") ?? field(node, "value")) : node;
  const bindForeign = (name: SyntaxNode | null): unknown =>
    name &&
    found.definitions.push(
      define(found.syntax, node, null, { kind: "function", name: name.text, scope: [], params: undefined }),
    );
  if (!inner || node.type === "import_statement") {
    const isOwn = (one: SyntaxNode): boolean => isExport && !field(node, "source") && !field(one, "alias");
    const specifiers = descendants(node, "import_specifier", "export_specifier").filter((one) => !isOwn(one));
    for (const one of specifiers) bindForeign(field(one, "alias") ?? field(one, "name"));
  } else if (isVariables(inner)) {
    for (const declarator of children(inner))
      bind(found, { node, name: field(declarator, "name")?.text ?? "", scope: [] }, field(declarator, "value"));
  } else if (inner.type === "expression_statement") {
    const [expression] = children(inner);
    if (expression?.type === "assignment_expression") bindAssignment(found, node, expression);
  } else {
    const isDefaultExport = isExport && node.child(1)?.type === "default";
    const name = field(inner, "name")?.text ?? "default";
    if (isDefaultExport || inner.type.endsWith("declaration"))
      bind(found, { node, name, scope: [], isDefaultExport }, inner);
    // Where the grammar gave up, whole statements may still lie inside.
    else if (/^(ERROR|if_statement|statement_block)$/.test(inner.type) && inner.parent?.parent?.parent == null)
      for (const child of children(inner)) visitStatement(found, child);
  }
}

/** A function that has methods on its prototype is a class, and its own constructor. */
function withPrototypeClasses(definitions: Definition[]): Definition[] {
  const owners = new Set(definitions.filter(({ isStatic }) => !isStatic).map(({ scope }) => scope.join(".")));
  return definitions.flatMap((one): Definition[] =>
    one.kind === "function" && !one.isMember && owners.has(one.name)
      ? [
          { ...one, kind: "class" },
          { ...one, kind: "constructor", scope: [one.name], isMember: true },
        ]
      : [one],
  );
}

export const isVariables = ({ type }: SyntaxNode): boolean => /^(lexical|variable)_declaration$/.test(type);
export const unexported = (node: SyntaxNode): SyntaxNode => field(node, "declaration") ?? node;

export function boundNames(pattern: SyntaxNode | null): string[] {
  const names = descendants(pattern, "identifier", "shorthand_property_identifier_pattern");
  const isDefault = (name: SyntaxNode): boolean => field(name.parent, "right")?.id === name.id;
  return [...new Set(names.filter((name) => !isDefault(name)).map(({ text }) => text))];
}

export function declaredNames(node: SyntaxNode): string[] {
  if (isVariables(node)) return children(node).flatMap((declarator) => boundNames(field(declarator, "name")));
  return /^(class|function)_declaration$/.test(node.type) ? [field(node, "name")?.text ?? ""] : [];
}

function importsOf({ tokens }: Syntax): string[] {
  return tokens.flatMap(({ kind, text }, index) => {
    const before = tokens[index - 1]?.text === "(" ? tokens[index - 2] : tokens[index - 1];
    return kind === "string" && /^(from|import|require)$/.test(before?.text ?? "") ? [text.slice(1, -1)] : [];
  });
}

export function readOutline(text: string, parse: Parse): Outline {
  const syntax = readSyntax(text, parse);
  const found: Found = { syntax, definitions: [] };
  for (const node of children(syntax.root)) visitStatement(found, node);
  const imports = importsOf(syntax);
  const readsStdin =
    READS_STDIN.test(syntax.code) ||
    imports.some((name) => name.includes("readline")) ||
    syntax.tokens.some((token) => token.kind === "string" && token.text.includes("/dev/stdin")) ||
    text.includes("`/dev/stdin`");
  return {
    ...bareOutline(syntax),
    definitions: withPrototypeClasses(found.definitions),
    variables: children(syntax.root).flatMap((statement) => declaredNames(unexported(statement))),
    imports,
    readsStdin,
    isRunnable: readsStdin || syntax.code.includes("console . log"),
  };
}
