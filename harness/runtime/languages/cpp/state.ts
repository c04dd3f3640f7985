import { preprocess } from "../native/preprocess.ts";
import type { Parse, SyntaxNode } from "../syntax.ts";
import { children, descendants } from "../syntax.ts";

/** A build has this file if one process can run case after case of it, since a call leaves nothing behind. */
export const STATELESS = "stateless";

const HOLDS_NOTHING =
  /^(function_definition|(class|struct|enum|union)_specifier|(using|alias|static_assert)_declaration|(type|concept)_definition|template_parameter_list|comment)$/;

function isConstant(declaration: SyntaxNode): boolean {
  const isQualified = children(declaration).some(
    ({ type, text }) => type === "type_qualifier" && /^const(expr)?$/.test(text),
  );
  return isQualified && !/[*&]|_ptr\b/.test(declaration.text.split(/[={]/)[0] ?? "");
}

function holdsNothing(node: SyntaxNode): boolean {
  if (node.type === "template_declaration") return children(node).every(holdsNothing);
  return HOLDS_NOTHING.test(node.type) || (node.type === "declaration" && isConstant(node));
}

/** A static constant inside a function is set by the first call, perhaps from its arguments. */
function isHarmlessStatic({ parent }: SyntaxNode): boolean {
  if (!parent || parent.type === "function_definition") return true;
  const isLocal = parent.type === "declaration" && parent.parent?.type !== "translation_unit";
  return isConstant(parent) && !(isLocal && descendants(parent, "identifier").length > 1);
}

/** Errs towards false: a file that the grammar cannot follow, or that hides `static` in a macro, may keep anything. */
export function isStateless(text: string, parse: Parse): boolean {
  const { code, macroBodies } = preprocess(text);
  const root = parse(code);
  if (root.hasError || root.endIndex === 0 || /\bmutable\s+\w/.test(code)) return false;
  if (macroBodies.some((body) => /\b(static|thread_local|const)\b/.test(body))) return false;
  const statics = descendants(root, "storage_class_specifier").filter((specifier) => specifier.text !== "inline");
  return children(root).every(holdsNothing) && statics.every(isHarmlessStatic);
}
