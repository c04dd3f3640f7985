import type { TextEdit } from "../../../runtime/languages/edits.ts";
import { children, descendants, field, type SyntaxNode } from "../../../runtime/languages/syntax.ts";
import { CALLS, COMPARISONS, KEYWORDS, OPERATORS, REMOVABLE_FUNCTIONS, REMOVABLE_METHODS } from "./swaps.ts";

/** The small changes that one node of a syntax tree allows. The grammars name their nodes alike, so few rules differ. */

/** The words that are not the same in every language. */
export interface Dialect {
  truths: [string, string];
  emptyStatement: string;
}

type Rule = (node: SyntaxNode, dialect: Dialect) => TextEdit[];

const OPERATION = /^(binary_|boolean_operator|comparison_|update_|range_expression|(inc|dec)_statement)|assignment/;
const NUMBER = /^(number|integer|float|(number|int|integer|float|(decimal|hex|binary)_\w+)_literal)$/;
const STATEMENT =
  /^(expression|return|break|continue|if|while|do|for|for_in|enhanced_for|assignment|inc|dec|delete)_statement$|^for_range_loop$/;
const BLOCK = /^(statement_block|block|compound_statement)$/;
const CALL = /^(call|call_expression|method_invocation|invocation_expression)$/;

const replace = ({ startIndex, endIndex }: SyntaxNode, text: string): TextEdit => ({
  start: startIndex,
  end: endIndex,
  text,
});
const tokensOf = (node: SyntaxNode): SyntaxNode[] =>
  node.children.filter((child): child is SyntaxNode => child?.isNamed === false);

const operators: Rule = (node) =>
  OPERATION.test(node.type)
    ? tokensOf(node).flatMap((token) => (OPERATORS.get(token.type) ?? []).map((other) => replace(token, other)))
    : [];

const signs: Rule = (node) => {
  const [sign] = /^(unary_|prefix_unary_|not_operator)/.test(node.type) ? tokensOf(node) : [];
  return sign && /^(!|not|-|~)$/.test(sign.type) ? [replace(node, node.text.slice(sign.text.length).trim())] : [];
};

/** Each test is made always true and always false, and each half of an `and` or an `or` stands alone. */
const conditions: Rule = (node, { truths }) => {
  const operator = /^(binary_|boolean_|comparison_)/.test(node.type) ? (tokensOf(node)[0]?.type ?? "") : "";
  if (/^(&&|\|\||\?\?|and|or)$/.test(operator)) return children(node).map((half) => replace(node, half.text));
  let test = COMPARISONS.has(operator) ? node : field(node, "condition");
  if (!test && node.type === "conditional_expression") test = children(node)[1] ?? null;
  if (test && /^(parenthesized_expression|condition_clause|expression_statement)$/.test(test.type))
    test = children(test).at(-1) ?? null;
  const asked = test;
  return asked && asked.type !== "empty_statement" ? truths.map((truth) => replace(asked, truth)) : [];
};

const numbers: Rule = (node) => {
  const [, digits, suffix = ""] = /^(0x[\da-f]+|0b[01]+|-?[\d.]+(?:e[+-]?\d+)?)([nulf]*)$/i.exec(
    NUMBER.test(node.type) ? node.text.replace(/[_']/g, "") : "",
  ) ?? [""];
  if (digits === undefined) return [];
  const isWhole = /^0[xb]|^-?\d+$/i.test(digits);
  return [1, -1].map((step) => {
    const moved = isWhole ? String(BigInt(digits) + BigInt(step)) : String(Number(digits) + step);
    const written = `${moved}${isWhole || /[.e]/.test(moved) ? "" : ".0"}${suffix}`;
    return replace(node, moved.startsWith("-") ? `(${written})` : written);
  });
};

const literals: Rule = (node) => {
  const { type } = node;
  if (/^(array|list|object|dictionary|initializer_list|array_initializer)$/.test(type) && children(node).length > 0)
    return [replace(node, `${node.text[0]}${node.text.at(-1)}`)];
  if (/^(char|character|rune)_literal$/.test(type)) return [replace(node, node.text === "'?'" ? "'!'" : "'?'")];
  if (/^(string|template_string|(interpreted_)?string_literal)$/.test(type))
    return [replace(node, node.text.length > 2 ? '""' : '"?"')];
  if (type === "optional_chain" && node.parent?.type === "member_expression") return [replace(node, ".")];
  if (type === "regex_pattern")
    return [...node.text.matchAll(/(?<!\\)[+*^$]/g)].map(({ index }) =>
      replace(node, node.text.slice(0, index) + node.text.slice(index + 1)),
    );
  const opposite = node.childCount === 0 && !type.includes("identifier") && KEYWORDS.get(node.text);
  return opposite ? [replace(node, opposite)] : [];
};

const calls: Rule = (node) => {
  if (!CALL.test(node.type)) return [];
  const callee = field(node, "name") ?? field(node, "function");
  const name = callee?.lastNamedChild ?? callee;
  if (!name) return [];
  const receiver = field(node, "object") ?? callee?.firstNamedChild;
  const [argument, ...others] = children(field(node, "arguments"));
  const opposite = CALLS.get(name.text);
  return [
    ...(opposite ? [replace(name, opposite)] : []),
    ...(receiver && REMOVABLE_METHODS.test(name.text) ? [replace(node, receiver.text)] : []),
    ...(argument && others.length === 0 && REMOVABLE_FUNCTIONS.test(name.text)
      ? [replace(node, `(${argument.text})`)]
      : []),
  ];
};

/** Without the assignment that makes a Python variable, the next line fails on any input, which says nothing of a suite. */
function introducesName(statement: SyntaxNode): boolean {
  const [assignment] = children(statement);
  const target = assignment?.type === "assignment" ? field(assignment, "left") : null;
  if (!target || !/^(identifier|pattern_list)$/.test(target.type)) return false;
  const name = descendants(target, "identifier")[0]?.text;
  const first = descendants(statement.tree.rootNode, "identifier").find(({ text }) => text === name);
  return first?.startIndex === target.startIndex;
}

const statements: Rule = (node, { emptyStatement }) => {
  const isDroppable = STATEMENT.test(node.type)
    ? !introducesName(node)
    : BLOCK.test(node.type) && children(node).length > 1;
  return isDroppable ? [replace(node, emptyStatement)] : [];
};

const RULES = [operators, signs, conditions, numbers, literals, calls, statements];

export function changesTo(node: SyntaxNode, dialect: Dialect): TextEdit[] {
  return RULES.flatMap((rule) => rule(node, dialect));
}
