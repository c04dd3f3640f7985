import { parse } from "@babel/parser";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { transform } from "esbuild";

/** A source file with one small change. */
export interface Mutant {
  text: string;
  /** The line that was changed, and how. */
  change: string;
}

interface Edit {
  start: number;
  end: number;
  replacement: string;
}

interface SyntaxNode {
  type: string;
  start: number;
  end: number;
  value?: unknown;
  operator?: string;
  left?: SyntaxNode;
  right?: SyntaxNode;
}

const DROPPED = /^(Expression|Return|Break|Continue|If|For|ForOf|While)Statement$/;
const BIT_OPERATORS: Record<string, string> = { "&": "|", "|": "&", "^": "|", "<<": ">>", ">>": "<<", ">>>": "<<" };

function* nodesIn(value: unknown): Generator<SyntaxNode> {
  if (typeof value !== "object" || value === null) return;
  if ("type" in value) yield value as SyntaxNode;
  for (const child of Object.values(value)) yield* nodesIn(child);
}

/** What Stryker leaves alone: numbers, bit operators and single statements. */
function extraEdits(node: SyntaxNode, code: string): Edit[] {
  const { type, start, end, value, operator = "", left, right } = node;
  if (type === "NumericLiteral")
    return [1, -1].map((step) => ({ start, end, replacement: `(${Number(value) + step})` }));
  if (DROPPED.test(type)) return [{ start, end, replacement: "{}" }];
  const bare = operator.replace("=", "");
  const other = BIT_OPERATORS[bare];
  if (!other || !left || !right) return [];
  const at = code.indexOf(bare, left.end);
  return [{ start, end, replacement: code.slice(start, at) + other + code.slice(at + bare.length, end) }];
}

async function strykerEdits(code: string, nodes: SyntaxNode[]): Promise<Edit[]> {
  const silent = new Proxy({}, { get: () => (): boolean => false });
  const { mutants } = await new Instrumenter(silent as ConstructorParameters<typeof Instrumenter>[0]).instrument(
    [{ name: "reference.js", content: code, mutate: true }],
    { plugins: null, excludedMutations: [], ignorers: [] },
  );
  const lines = code.split("\n");
  const offset = ({ line, column }: { line: number; column: number }): number =>
    lines.slice(0, line).reduce((sum, text) => sum + text.length + 1, column);
  return mutants.map(({ location, replacement }) => {
    const [start, end] = [offset(location.start), offset(location.end)];
    // Without brackets, `a && b` made `a || b` would regroup the expression round it.
    const binds = nodes.some((node) => node.start === start && node.end === end && node.operator !== undefined);
    return { start, end, replacement: binds ? `(${replacement})` : replacement };
  });
}

/** Types are stripped first, because Stryker skips whatever stands inside an `as` expression. */
export async function mutantsOf(typescript: string): Promise<Mutant[]> {
  const { code } = await transform(typescript, { loader: "ts", target: "node20" });
  const nodes = [...nodesIn(parse(code, { sourceType: "module", attachComment: false }).program)];
  const edits = [...(await strykerEdits(code, nodes)), ...nodes.flatMap((node) => extraEdits(node, code))];
  const mutants = new Map<string, Mutant>();
  for (const { start, end, replacement } of edits.sort((a, b) => a.start - b.start)) {
    const text = code.slice(0, start) + replacement + code.slice(end);
    const before = code.slice(code.lastIndexOf("\n", start - 1) + 1, start);
    const after = code.slice(end, code.indexOf("\n", end));
    const change = `${before}«${code.slice(start, end)} → ${replacement}»${after}`.replace(/\s+/g, " ").trim();
    mutants.set(text, { text, change });
  }
  return [...mutants.values()];
}
