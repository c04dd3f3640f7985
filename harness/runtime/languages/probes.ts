import type { TextEdit } from "./edits.ts";
import { applyEdits, insertion } from "./edits.ts";
import type { Language, Launch } from "./language.ts";
import { withParser } from "./parser.ts";
import type { SyntaxNode } from "./syntax.ts";
import { children, descendants, field } from "./syntax.ts";

/** Wraps a file's conditions, comparisons and iterations in calls that record them. docs/drivers.md describes the calls. */

interface Dialect {
  /** The nodes that have a `condition`. */
  branches: string[];
  comparison: string;
  /** The loops whose `right` is what they go through. */
  iterations: string[];
}

const SCRIPT: Dialect = {
  branches: ["if_statement", "while_statement", "do_statement", "for_statement", "ternary_expression"],
  comparison: "binary_expression",
  iterations: ["for_in_statement"],
};

const DIALECTS: Record<string, Dialect> = {
  javascript: SCRIPT,
  typescript: SCRIPT,
  python: {
    branches: ["if_statement", "elif_clause", "while_statement"],
    comparison: "comparison_operator",
    iterations: ["for_statement", "for_in_clause"],
  },
};

const COMPARISONS = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
const MOST_PROBES = 300;

interface Probe {
  node: SyntaxNode;
  call: "test" | "compare" | "each";
  operator?: SyntaxNode;
}

function probesIn(root: SyntaxNode, { branches, comparison, iterations }: Dialect): Probe[] {
  const tests = descendants(root, ...branches).flatMap((branch): Probe[] => {
    const condition = field(branch, "condition");
    const isWrapped = /^(expression_statement|parenthesized_expression)$/.test(condition?.type ?? "");
    const node = isWrapped ? children(condition)[0] : condition;
    return node && node.type !== "empty_statement" ? [{ node, call: "test" }] : [];
  });
  const loops = descendants(root, ...iterations).flatMap((loop): Probe[] => {
    const node = field(loop, "right");
    const isPlain = field(loop, "operator")?.type !== "in" && !/^(for\s+await|async)\b/.test(loop.text);
    return node && isPlain ? [{ node, call: "each" }] : [];
  });
  const comparisons = descendants(root, comparison).flatMap((node): Probe[] => {
    const operator = node.child(1);
    return node.childCount === 3 && operator && COMPARISONS.includes(operator.type)
      ? [{ node, call: "compare", operator }]
      : [];
  });
  return [...tests, ...loops, ...comparisons].slice(0, MOST_PROBES);
}

/** Undefined for a language whose driver has no probes. No line moves. */
export async function withProbes({ outliner: { grammar } }: Language, text: string): Promise<string | undefined> {
  const dialect = DIALECTS[grammar];
  if (!dialect) return undefined;
  return withParser(grammar, (parse) => {
    // Outer before inner, so that calls which open at one place nest.
    const probes = probesIn(parse(text), dialect).sort(
      (a, b) => b.node.endIndex - b.node.startIndex - (a.node.endIndex - a.node.startIndex),
    );
    const edits = probes.flatMap(({ node, call, operator }, id): TextEdit[] => [
      insertion(node.startIndex, ` _kata_${call}(${id}, (`),
      ...(operator ? [{ start: operator.startIndex, end: operator.endIndex, text: `), "${operator.type}", (` }] : []),
      insertion(node.endIndex, "))"),
    ]);
    return applyEdits(text, edits);
  });
}

/** Tells the driver to supply those calls, and to send their readings with each answer. */
export function probing(launch: Launch): Launch {
  const { warm } = launch;
  return { ...launch, warm: warm && { ...warm, env: { ...warm.env, KATA_PROBES: "1" } } };
}
