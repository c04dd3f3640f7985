import type { SyntaxNode } from "./syntax.ts";
import { children, descendants } from "./syntax.ts";

/** The constants of a file, in order and each once. */
export interface Literals {
  /** With constant expressions folded, so `1 << 14` gives 16384. */
  numbers: number[];
  strings: string[];
}

const NUMBERS = `number integer float number_literal integer_literal int_literal float_literal real_literal
  decimal_integer_literal hex_integer_literal binary_integer_literal decimal_floating_point_literal`.split(/\s+/);
const STRINGS = `string_fragment string_content character character_literal char_literal rune_literal
  string_literal_content interpreted_string_literal_content`.split(/\s+/);
const OPERATIONS = ["binary_expression", "binary_operator", "parenthesized_expression"];
const NEGATIONS = ["unary_expression", "unary_operator", "prefix_unary_expression"];
const MOST = 200;
const MAX_STRING = 100;

const OPERATORS: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "**": (left, right) => left ** right,
  "/": (left, right) => left / right,
  "//": (left, right) => Math.floor(left / right),
  "<<": (left, right) => left * 2 ** right,
  ">>": (left, right) => Math.floor(left / 2 ** right),
};

function numberOf(text: string): number {
  const [, sign, digits = ""] = /^(-?)(.*)/.exec(text.replace(/['_]/g, "")) ?? [];
  const suffix = /^0x/i.test(digits) ? /([iu]\d+|[iu]size|[uln]+)$/i : /([iuf]\d+|[iu]size|[ulnfdm]+)$/i;
  return (sign ? -1 : 1) * Number(digits.replace(suffix, ""));
}

/** A constant expression and its place. */
export interface FoldedNumber {
  value: number;
  start: number;
  end: number;
}

export function foldedNumbers(root: SyntaxNode): FoldedNumber[] {
  const values = new Map<number, FoldedNumber>();
  const constant = (node: SyntaxNode | undefined): number => values.get(node?.id ?? -1)?.value ?? Number.NaN;
  // Backwards, so that the parts of an expression come before it.
  for (const node of descendants(root, ...NUMBERS, ...OPERATIONS, ...NEGATIONS).reverse()) {
    const parts = children(node);
    const [first = Number.NaN, second] = parts.map(constant);
    let value = first;
    if (NUMBERS.includes(node.type)) value = numberOf(node.text);
    else if (NEGATIONS.includes(node.type)) value = node.child(0)?.type === "-" ? -first : Number.NaN;
    else if (second !== undefined) value = OPERATORS[node.child(1)?.type ?? ""]?.(first, second) ?? Number.NaN;
    if (!Number.isFinite(value)) continue;
    for (const part of parts) values.delete(part.id);
    values.set(node.id, { value, start: node.startIndex, end: node.endIndex });
  }
  return [...values.values()].reverse();
}

export function literalsOf(root: SyntaxNode): Literals {
  const strings = descendants(root, ...STRINGS).map(({ text }) => text.replace(/^'(.)'$/, "$1"));
  return {
    numbers: [...new Set(foldedNumbers(root).map(({ value }) => value))].slice(0, MOST),
    strings: [...new Set(strings.filter(({ length }) => length <= MAX_STRING))].slice(0, MOST),
  };
}
