import type { Definition, Outline, Parameter } from "../outline.ts";
import { bareOutline, define } from "../outline.ts";
import type { Parse, Syntax, SyntaxNode } from "../syntax.ts";
import { children, descendants, field, ownDescendants, readSyntax } from "../syntax.ts";

const BLOCKS = /^(ERROR|block|(if|try|with)_statement|(elif|else|except|finally)_clause)$/;
const SCOPES = ["function_definition", "lambda", "class_definition"];
const READS_STDIN = /\b(stdin|fileinput)\b|(?<!\. |\bdef |\w)(raw_)?input \(|\b(open|read|FileIO) \( 0\b/;
const PASSES_INPUT = /[=,(] input\b/;
const MAX_DEPTH = 8;

function parameterOf(node: SyntaxNode): Parameter {
  const pattern = field(node, "name") ?? (node.type === "typed_parameter" ? children(node)[0] : node) ?? node;
  return {
    name: pattern.text.replace(/^\*+/, ""),
    type: field(node, "type")?.text,
    isOptional: field(node, "value") !== null,
    isRest: pattern.type === "list_splat_pattern",
  };
}

function functionTraits(
  node: SyntaxNode,
  scope: string[],
  decorators: string,
): Pick<Definition, "scope"> & Partial<Definition> {
  const listed = children(field(node, "parameters")).filter(({ text }) => !/^(\*\*|[*/]$)/.test(text));
  const params = listed.map(parameterOf);
  // A method that was saved without its class.
  const owner = scope.length === 0 && params[0]?.name === "self" ? ["Solution"] : scope;
  const takesSelf = owner.length > 0 && !decorators.includes("staticmethod") && !params[0]?.isRest;
  const body = field(node, "body");
  const [docstring] = children(children(body)[0]);
  const exits = ownDescendants(body, ["return_statement", "yield"], SCOPES);
  return {
    scope: owner,
    params: params.slice(Number(takesSelf)),
    returns: field(node, "return_type")?.text,
    givesValue: node.type === "lambda" || exits.some((exit) => children(exit).length > 0),
    isStatic: /(static|class)method/.test(decorators),
    comment: docstring?.type === "string" ? docstring.text : undefined,
  };
}

/** Whether an expression may be a function: `cache(slow)` or `Solution().solve`, and not `solve([1, 2])`. */
function mayBeFunction(value: SyntaxNode, found: Definition[]): boolean {
  const isDefined = (node: SyntaxNode | null): boolean =>
    node?.type === "lambda" || found.some(({ name }) => name === (field(node, "attribute") ?? node)?.text);
  return value.type === "call" ? children(field(value, "arguments")).some(isDefined) : isDefined(value);
}

/** As in `myPow = pow` or `add = operator.add`, in a class. */
function isBorrowed({ type, text }: SyntaxNode): boolean {
  return /^(identifier|attribute)$/.test(type) && !/(^|\.)(_*[A-Z]\w*|inf|maxsize)$/.test(text);
}

function visit(syntax: Syntax, found: Definition[], node: SyntaxNode, scope: string[], depth: number): void {
  const inner = field(node, "definition") ?? node;
  const body = field(inner, "body");
  const add = (name: string, traits: Partial<Definition>, code = body): unknown =>
    found.push(
      define(syntax, node, code, { kind: "function", name, scope, isPublic: !name.startsWith("_"), ...traits }),
    );
  const enter = (block: SyntaxNode | null, innerScope: string[]): void => {
    for (const child of depth < MAX_DEPTH ? children(block) : []) visit(syntax, found, child, innerScope, depth + 1);
  };
  const name = field(inner, "name")?.text ?? "";
  const [assignment] = node.type === "expression_statement" ? children(node) : [];
  if (inner.type === "function_definition") {
    const traits = functionTraits(inner, scope, node.text.slice(0, inner.startIndex - node.startIndex));
    if (name === "__init__") add(name, { ...traits, kind: "constructor" });
    else if (!/^__.*__$/.test(name)) add(name, traits);
  } else if (inner.type === "class_definition") {
    add(name, { kind: "class" });
    enter(body, [...scope, name]);
  } else if (node.type === "import_from_statement") {
    for (const one of node.childrenForFieldName("name"))
      add((field(one, "alias") ?? one)?.text ?? "", { params: undefined });
  } else if (assignment?.type === "assignment") {
    const [target, value] = [field(assignment, "left"), field(assignment, "right")];
    if (target?.type !== "identifier" || !value) return;
    if (value.type === "lambda") add(target.text, functionTraits(value, scope, ""), field(value, "body"));
    else if (mayBeFunction(value, found) || (scope.length > 0 && isBorrowed(value)))
      add(target.text, { params: undefined });
  } else if (BLOCKS.test(node.type) && !field(node, "condition")?.text.includes("__main__")) enter(node, scope);
}

/** `from a import b` is given as `a.b`, since `b` may be a module. */
function importsOf(root: SyntaxNode): string[] {
  return descendants(root, "import_statement", "import_from_statement").flatMap((statement) => {
    const from = field(statement, "module_name")?.text;
    const names = statement.childrenForFieldName("name").map((one) => (field(one, "name") ?? one)?.text ?? "");
    return from === undefined ? names : [from, ...names.map((name) => `${from}.${name}`)];
  });
}

export function readOutline(text: string, parse: Parse): Outline {
  const syntax = readSyntax(text, parse);
  const definitions: Definition[] = [];
  for (const node of children(syntax.root)) visit(syntax, definitions, node, [], 0);
  // `input` is also a common name for a parameter, and then nothing is read.
  const isParameter = definitions.some(({ params }) => params?.some(({ name }) => name === "input"));
  const readsStdin =
    READS_STDIN.test(syntax.code) || text.includes("/dev/stdin") || (!isParameter && PASSES_INPUT.test(syntax.code));
  const isRunnable = readsStdin || /\bprint\b/.test(syntax.code);
  return { ...bareOutline(syntax), definitions, imports: importsOf(syntax.root), readsStdin, isRunnable };
}

export function helperCandidates({ imports }: Outline): string[] {
  const paths = imports.flatMap((module) => {
    const parts = module.split(".").filter((part) => part !== "");
    return parts.slice(0, 8).map((_, index) => parts.slice(0, index + 1).join("/"));
  });
  // A module in a package names its neighbours from the solution's folder, one level up.
  return [...new Set(paths)].flatMap((path) => [`${path}.py`, `${path}/__init__.py`, `../${path}.py`]);
}
