import type { TextEdit } from "../edits.ts";
import { applyEdits, blanking, insertion } from "../edits.ts";
import type { Parse, SyntaxNode } from "../syntax.ts";
import { children, field, ownDescendants, readSyntax } from "../syntax.ts";
import { TOP_LEVEL } from "./layout.ts";
import { boundNames, CLASS_NODES, declaredNames, FUNCTION_NODES, isVariables, unexported } from "./outline.ts";

/** Edits to the top level of a file, which let it load as its author saved it. */

/** People keep their attempts in one file. Names that are declared again become variables, so that the last counts. */
export function allowRedeclaring(text: string, parse: Parse): string {
  const statements = children(parse(text));
  const declarers = new Map<string, SyntaxNode[]>();
  for (const statement of statements)
    for (const name of declaredNames(unexported(statement)))
      declarers.set(name, [...(declarers.get(name) ?? []), statement]);
  const repeated = [...declarers.values()].filter(({ length }) => length > 1);
  const edits = [...new Set(repeated.flat())].flatMap((statement): TextEdit[] => {
    const node = unexported(statement);
    const start = node.startIndex;
    const unexport = blanking(text, statement.startIndex, start);
    if (isVariables(node)) return [unexport, { start, end: node.child(0)?.endIndex ?? start, text: "var" }];
    return [unexport, insertion(start, `var ${field(node, "name")?.text} = `), insertion(node.endIndex, ";")];
  });
  return applyEdits(text, edits);
}

/** A function is called without waiting for the file's top level, so an `await` there, in a demo call, is dropped. */
export function withoutTopLevelAwait(text: string, parse: Parse): string {
  const keywords = ownDescendants(parse(text), ["await"], FUNCTION_NODES);
  return applyEdits(
    text,
    keywords.map(({ startIndex, endIndex }) => blanking(text, startIndex, endIndex)),
  );
}

function guardDeclarator(declarator: SyntaxNode, line: number): TextEdit[] {
  const [pattern, value] = [field(declarator, "name"), field(declarator, "value")];
  if (!value || [...FUNCTION_NODES, ...CLASS_NODES].includes(value.type)) return [];
  const names = boundNames(pattern);
  const opening = `{${names}} = ${TOP_LEVEL}.declare(${line}, ${JSON.stringify(names)}, () => { const `;
  return [insertion(declarator.startIndex, opening), insertion(declarator.endIndex, `; return {${names}}; })`)];
}

/**
 * The file's own main finds no input when its function is called. Each statement is guarded by itself, so that one
 * that fails hides nothing that is defined after it.
 */
export function guardStatements(text: string, parse: Parse): string {
  const syntax = readSyntax(text, parse);
  if (syntax.root.hasError) return text;
  const edits = children(syntax.root).flatMap((statement): TextEdit[] => {
    const node = unexported(statement);
    const line = node.startPosition.row + 1;
    if (isVariables(node)) return children(node).flatMap((declarator) => guardDeclarator(declarator, line));
    const [first] = children(node);
    const isGuarded = /^(expression|if|for|for_in|while|do|try|switch|labeled)_statement$|^statement_block$/;
    if (!isGuarded.test(node.type) || /^(string|internal_module)$/.test(first?.type ?? "")) return [];
    // A loop over input that was never read might not end. An assignment may be what defines the function.
    const needs = first?.type === "assignment_expression" ? [] : syntax.namesBetween(node.startIndex, node.endIndex);
    return [
      insertion(node.startIndex, `;try { if (${TOP_LEVEL}.has(${JSON.stringify(needs)})) { `),
      insertion(node.endIndex, ` } } catch (error) { ${TOP_LEVEL}.fail(${line}, error); }`),
    ];
  });
  return applyEdits(text, edits);
}
