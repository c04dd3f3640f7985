import type { Mode } from "../../../problem/model/verdict.ts";
import type { TextEdit } from "../edits.ts";
import { applyEdits, insertion } from "../edits.ts";
import type { Parse, SyntaxNode } from "../syntax.ts";
import { children, descendants, field, readSyntax } from "../syntax.ts";
import { TRACER } from "./layout.ts";
import { boundNames, FUNCTION_NODES, isVariables } from "./outline.ts";

/** Adds calls of the tracer in driver/tracer.ts to a source file. */

const STATEMENTS = `expression_statement lexical_declaration variable_declaration return_statement if_statement
  switch_statement throw_statement break_statement continue_statement`.split(/\s+/);
const LOOPS = ["for_statement", "for_in_statement", "while_statement", "do_statement"];
const BLOCKS = ["program", "statement_block", "switch_case", "switch_default"];
const FRAME = "__kataFrame";
/** Made at each step, so that it sees the variables of that step's block. */
const READER = "(__kataName) => eval(__kataName)";

const lineOf = (node: SyntaxNode): number => node.startPosition.row + 1;
const stepAt = (node: SyntaxNode): string => `${FRAME}.step(${lineOf(node)}, ${READER})`;

/** An edit with the rank that orders those at one place: what closes an inner part, then an outer, then what opens. */
type Ranked = TextEdit & { rank: number };

function around(node: SyntaxNode, before: string, after: string, outward = 0, inset = 0): Ranked[] {
  const [start, end] = [node.startIndex + inset, node.endIndex - inset];
  const size = end - start + outward;
  return [
    { ...insertion(start, before), rank: start === end ? 0 : 1e9 - size },
    { ...insertion(end, after), rank: size + 0.1 },
  ];
}

function nameOf(node: SyntaxNode): string | undefined {
  const holder = /^(variable_declarator|pair|assignment_expression|(public_)?field_definition)$/.test(
    node.parent?.type ?? "",
  )
    ? node.parent
    : null;
  const name =
    field(node, "name") ??
    field(holder, "name") ??
    field(holder, "key") ??
    field(holder, "left") ??
    field(holder, "property");
  return name?.text.split(".").at(-1);
}

function traceFunction(node: SyntaxNode, namesIn: (node: SyntaxNode) => string[]): Ranked[] {
  const [body, name] = [field(node, "body"), nameOf(node)];
  // Comparators and the like would bury the steps that matter.
  if (!body || (body.type !== "statement_block" && name === undefined)) return [];
  const params = field(node, "parameter")
    ? [field(node, "parameter")]
    : children(field(node, "parameters")).map((one) => field(one, "pattern") ?? field(one, "left") ?? one);
  const described = [name ?? "", lineOf(node), params.flatMap(boundNames), namesIn(node)].map((part) =>
    JSON.stringify(part),
  );
  const [opening, closing] = [
    `const ${FRAME} = ${TRACER}.enter(${described}, ${READER}); try {`,
    `} finally { ${FRAME}.leave(); }`,
  ];
  if (body.type === "statement_block") return around(body, opening, `\n${closing}`, 0.5, 1);
  return around(body, `{ ${opening} ${stepAt(body)}; return ${FRAME}.give((`, `)); ${closing} }`, 0.5);
}

function traceLoop(node: SyntaxNode): Ranked[] {
  const condition = field(node, "condition");
  const test = condition?.type === "expression_statement" ? children(condition)[0] : condition;
  if (test && test.type !== "empty_statement") {
    const inset = test.type === "parenthesized_expression" && node.type !== "for_statement" ? 1 : 0;
    return around(test, `(${stepAt(node.type === "do_statement" ? test : node)}, `, ")", 0.2, inset);
  }
  const body = field(node, "body");
  return body ? around(body, `{ ${stepAt(node)}; `, " }", 0.4) : [];
}

function traceStatement(node: SyntaxNode): Ranked[] {
  const { parent } = node;
  const isLoopHead = LOOPS.includes(parent?.type ?? "") && field(parent, "body")?.id !== node.id;
  const definesFunction =
    isVariables(node) && children(node).every((one) => FUNCTION_NODES.includes(field(one, "value")?.type ?? ""));
  if (isLoopHead || definesFunction || /^(export_statement|ambient_declaration)$/.test(parent?.type ?? "")) return [];
  const [value] = node.type === "return_statement" ? children(node) : [];
  const step = BLOCKS.includes(parent?.type ?? "")
    ? around(node, `;${stepAt(node)}; `, "", 0.3)
    : around(node, `{ ${stepAt(node)}; `, " }", 0.3);
  // A step is a line, so `if (done) return` is one.
  const before = node.previousNamedSibling ?? (parent?.type === "statement_block" ? parent.parent : null);
  const isSameLine =
    before && !FUNCTION_NODES.includes(before.type) && before.type !== "else_clause" && lineOf(before) === lineOf(node);
  return [...(isSameLine ? [] : step), ...(value ? around(value, `${FRAME}.give((`, "))", 0.6) : [])];
}

export function instrument(text: string, parse: Parse, mode: Mode): string {
  const syntax = readSyntax(text, parse);
  const { root } = syntax;
  const declared = new Set([
    ...descendants(root, "variable_declarator").flatMap((one) => boundNames(field(one, "name"))),
    ...descendants(root, "for_in_statement", "assignment_expression").flatMap((one) => boundNames(field(one, "left"))),
    ...descendants(root, "formal_parameters").flatMap(boundNames),
    ...descendants(root, "arrow_function").flatMap((one) => boundNames(field(one, "parameter"))),
  ]);
  const namesIn = (node: SyntaxNode): string[] =>
    syntax.namesBetween(node.startIndex, node.endIndex).filter((name) => declared.has(name));
  const nodeClasses = descendants(root, "class_declaration", "function_declaration").filter(
    (one) => /Node$/.test(nameOf(one) ?? "") && /^[A-Z_]/.test(nameOf(one) ?? ""),
  );
  const isShown = ({ startIndex }: SyntaxNode): boolean =>
    !nodeClasses.some((one) => startIndex >= one.startIndex && startIndex < one.endIndex);
  const edits = [
    ...descendants(root, ...FUNCTION_NODES)
      .filter(isShown)
      .flatMap((node) => traceFunction(node, namesIn)),
    ...descendants(root, ...LOOPS)
      .filter(isShown)
      .flatMap(traceLoop),
    ...descendants(root, ...STATEMENTS)
      .filter(isShown)
      .flatMap(traceStatement),
  ];
  const start = `const ${FRAME} = ${TRACER}.topLevel(${mode === "program"}, ${JSON.stringify(namesIn(root))});`;
  const ordered = edits.sort((a, b) => a.start - b.start || a.rank - b.rank);
  return `${start} ${applyEdits(text, ordered).replace(/^#!.*/, "")}`;
}
