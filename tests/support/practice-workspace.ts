import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, kata } from "./kata.ts";

const SPEC = `
title: Double It
difficulty: easy
topics: [doubling]
statement: Return **twice** \`n\`.
hints: [Think of addition., Add it to itself.]
approaches:
  sum.js: Adds, which needs no multiplier.
function: double
params:
  n: { type: int, range: 1..40 }
returns: int
stdin: [n]
examples:
  - { input: { n: 2 }, output: 4, explanation: Two and two. }
reference: sum.js
`;

export const RIGHT = "export const double = (n: number) => 2 * n;\n";
export const WRONG = "export const double = (n: number) => (n > 30 ? 0 : 2 * n);\n";

/** A workspace with one small problem, `double`, and a history of its own. */
export function practiceWorkspace(files = {}) {
  const root = folderWith({
    "problems/double.yaml": SPEC,
    "solutions/double/sum.js": "function double(n) { return n + n; }\n",
    ...files,
  });
  const env = { KATA_DATA_DIR: join(root, "data") };
  const historyFile = join(root, "data", "history.jsonl");
  const history = (kind) =>
    (existsSync(historyFile) ? readFileSync(historyFile, "utf8").trim().split("\n") : [])
      .map((line) => JSON.parse(line))
      .filter((entry) => entry.kind === kind);
  return {
    root,
    env,
    historyFile,
    history,
    own: (name = "mine.ts") => join(root, "solutions", "double", name),
    kata: (line, more = {}) => kata(line.split(" "), { cwd: root, env: { ...env, ...more } }),
  };
}
