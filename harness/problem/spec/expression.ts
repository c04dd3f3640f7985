import { type AnyNode, type Node, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Expression, Range, Scope } from "../model/constraint.ts";
import { messageOf, type Place, suggestName, UserError } from "../model/diagnostic.ts";

/** Only those that give the same answer on every run and machine. */
const GLOBALS =
  "Math Number String Array Object Set Map JSON BigInt Boolean RegExp Infinity NaN undefined parseInt parseFloat".split(
    " ",
  );

export interface ExpressionContext {
  /** The names it may read. */
  known: readonly string[];
  /** What to call it in messages, such as `a range`. */
  role: string;
  placeAt(offset: number): Place;
  /** `bigint` makes its integer literals exact. */
  numbers?: "bigint" | undefined;
}

/** JavaScript refuses `-2**31`; everyone who writes it means `-(2**31)`. The rewrite keeps every offset. */
function parseable(source: string): string {
  return source.replace(/(?<![\w)\]]\s*)-(?=\s*[\w.]+\s*\*\*)/g, "\u0000");
}

function trapIn(
  node: AnyNode,
  parent: Node | undefined,
  isBound: boolean,
): [message: string, help: string] | undefined {
  if (node.type === "BinaryExpression" && node.operator === "^") {
    const leftmost = (side: AnyNode): AnyNode =>
      side.type === "UnaryExpression" ? side.argument : side.type === "BinaryExpression" ? side.right : side;
    if (isBound || leftmost(node.left).type === "Literal")
      return ["`^` is exclusive or in JavaScript, not a power", "write 10**9 or 1e9"];
  }
  if (node.type === "SequenceExpression" && parent?.type === "ExpressionStatement")
    return ["a comma splits this expression", "write numbers without commas, as 100000 or 100_000"];
  // Inside a function's body, a statement may assign.
  const isStatement = parent?.type === "ExpressionStatement";
  const isWhole = isStatement && parent.start === 0;
  if (node.type === "AssignmentExpression" && (isWhole || (node.operator === "=" && !isStatement)))
    return ["`=` assigns", "compare with ==="];
  const comparesOrder = (side: AnyNode): boolean => side.type === "BinaryExpression" && /^[<>]=?$/.test(side.operator);
  if (node.type === "BinaryExpression" && comparesOrder(node) && comparesOrder(node.left))
    return ["comparisons do not chain in JavaScript", "write a < b && b < c"];
  return undefined;
}

export function compileExpression(source: string, context: ExpressionContext): Expression {
  const { known, role, placeAt } = context;
  const refuse = (message: string, offset: number, help: string): never => {
    throw new UserError({ message, place: placeAt(Math.max(0, Math.min(offset, source.length))), help });
  };
  const marked = parseable(source);
  let program: Node;
  try {
    program = parse(`(${marked.replaceAll("\u0000", " ")}\n)`, { ecmaVersion: 2023 });
  } catch (error) {
    const cause = messageOf(error)
      .replace(/ \(\d+:\d+\)$/, "")
      .toLowerCase();
    return refuse(
      `${role} is not a JavaScript expression: ${cause}`,
      ((error as { pos?: number }).pos ?? 1) - 1,
      "write && for and, || for or and ** for a power, and close every bracket",
    );
  }
  const declared = new Set<string>();
  const used: { name: string; offset: number }[] = [];
  const numberStartsByEnd = new Map<number, number>();
  fullAncestor(program, (node, _state, ancestors, kind) => {
    const parent = ancestors.at(-2);
    const trap = trapIn(node, parent, /range|length/.test(role));
    if (trap) refuse(trap[0], node.start - 1, trap[1]);
    if (node.type === "Identifier" && kind === "VariablePattern") declared.add(node.name);
    else if (node.type === "Identifier") used.push({ name: node.name, offset: node.start - 1 });
    if (node.type !== "Literal" || typeof node.value !== "number") return;
    if (/^0\d/.test(node.raw ?? ""))
      refuse(`\`${node.raw}\` starts with a zero`, node.start - 1, "write numbers without commas or leading zeros");
    numberStartsByEnd.set(node.end - 1, node.start - 1);
  });
  const free = used.filter(({ name }) => !declared.has(name) || known.includes(name));
  const unknown = free.find(({ name }) => !known.includes(name) && !GLOBALS.includes(name));
  const params = known.filter((name) => name !== "it");
  if (unknown)
    refuse(`unknown name \`${unknown.name}\` in ${role}`, unknown.offset, suggestName(unknown.name, params, "params"));
  const names = [...new Set(free.map(({ name }) => name))].filter((name) => params.includes(name));

  const exact = context.numbers === "bigint";
  let code = marked;
  for (const [end, start] of exact ? [...numberStartsByEnd].sort(([a], [b]) => b - a) : []) {
    code = code.slice(0, start) + exactLiteral(marked.slice(start, end)) + code.slice(end);
  }
  code = code.replaceAll("\u0000", exact ? "-1n*" : "-1*");
  const bindings = names.map((name) => `const ${name} = ${exact ? `asBigInt($scope.${name})` : `$scope.${name}`};`);
  const asBigInt = (value: unknown): unknown => (Number.isInteger(value) ? BigInt(value as number) : value);
  const run = new Function("asBigInt", `return ($scope, it) => { ${bindings.join("")} return (${code}\n); }`)(asBigInt);
  const place = placeAt(0);
  const evaluate = (scope: Scope, it: unknown): unknown => {
    try {
      return run(scope, it);
    } catch (error) {
      throw new UserError({
        message: `\`${source}\` failed: ${messageOf(error)}`,
        place,
        help: "make it work for every value of its params, empty lists included",
      });
    }
  };
  return { source, names, place, evaluate };
}

function exactLiteral(raw: string): string {
  const [, digits, exponent = "0"] = /^([\d_]+)(?:e\+?(\d+))?$/i.exec(raw) ?? [];
  return digits ? `(${digits}n*10n**${exponent}n)` : `BigInt(${raw})`;
}

export type BoundKind = "integer" | "float" | "bigint";

function compileBound(
  source: string,
  offset: number,
  kind: BoundKind,
  round: (value: number) => number,
  context: ExpressionContext,
): Expression {
  const start = offset + source.length - source.trimStart().length;
  const placeAt = (inner: number): Place => context.placeAt(start + inner);
  if (source.trim() === "")
    throw new UserError({ message: `${context.role} needs both ends`, place: placeAt(0), help: "write LOW..HIGH" });
  const expression = compileExpression(source.trim(), {
    ...context,
    placeAt,
    numbers: kind === "bigint" ? kind : undefined,
  });
  const evaluate = (scope: Scope): number | bigint => {
    const value = expression.evaluate(scope);
    if (typeof value === "bigint") return kind === "bigint" ? value : Number(value);
    if (typeof value === "number" && !Number.isNaN(value) && (kind !== "bigint" || Number.isSafeInteger(value))) {
      return kind === "float" ? value : kind === "bigint" ? BigInt(value) : round(value) + 0;
    }
    throw new UserError({
      message: `the bound \`${expression.source}\` is not a number`,
      place: expression.place,
      help: "for the length of a list, write NAME.length",
    });
  };
  if (expression.names.length > 0) return { ...expression, evaluate };
  const constant = evaluate({});
  return { ...expression, evaluate: () => constant };
}

/** `LOW..HIGH`, or one expression for both. */
export function compileRange(source: string, kind: BoundKind, context: ExpressionContext): Range {
  const refuse = (message: string, help: string): never => {
    throw new UserError({ message, help, place: context.placeAt(0) });
  };
  if (/^\s*\d+\s*(-|–|to|\.\.\.|…)\s*\d+\s*$/.test(source))
    refuse(`\`${source}\` is not a range`, "write LOW..HIGH with two dots");
  const split = source.search(/(?<!\.)\.\.(?!\.)/);
  if (split < 0) {
    const exact = compileBound(source, 0, kind, Math.floor, context);
    return { low: exact, high: exact, source };
  }
  const low = compileBound(source.slice(0, split), 0, kind, Math.ceil, context);
  const high = compileBound(source.slice(split + 2), split + 2, kind, Math.floor, context);
  if (low.names.length + high.names.length === 0 && (low.evaluate({}) as number) > (high.evaluate({}) as number)) {
    refuse(`the range \`${source}\` is empty`, "put the lower bound first");
  }
  return { low, high, source };
}
