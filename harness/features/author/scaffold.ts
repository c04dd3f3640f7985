import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { UserError } from "../../problem/model/diagnostic.ts";
import { isVariableName } from "../../problem/model/identifier.ts";
import { harnessPath } from "../../problem/model/package.ts";
import { nameKey } from "../../problem/model/problem.ts";
import { listProblems } from "../../runtime/workspace/problems.ts";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import { writeNewFile } from "../../runtime/workspace/write-file.ts";

const specText = (
  title: string,
  name: string,
): string => `# yaml-language-server: $schema=${pathToFileURL(harnessPath("spec", "spec.schema.json")).href}
format: 1
title: ${JSON.stringify(title)}
difficulty: easy
topics: [array]
statement: |
  Return the largest of \`values\`.
hints:
  - What should your running maximum start as?

function: ${name}
params:
  values:
    type: list
    length: 1..10000
    items: { type: int, range: -1000..1000 }
returns: int
stdin: [values.length, values]

examples:
  - input: { values: [3, 9, 4] }
    output: 9

reference: reference.ts
expect:
  starts-at-zero.ts: wrong-answer
`;

const solutionText = (name: string, start: string): string => `export function ${name}(values: number[]): number {
  let largest = ${start};
  for (const value of values) largest = Math.max(largest, value);
  return largest;
}
`;

/** Writes a small working problem to edit, and returns its files. It never replaces one. */
export function scaffoldProblem({ root, id }: { root?: string | undefined; id: string }): string[] {
  const workspace = openWorkspace(root);
  if (!/^[A-Za-z][\w-]{0,80}$/.test(id)) {
    throw new UserError({
      message: `\`${id}\` cannot be a problem's id`,
      help: "start with a letter and use letters, digits and hyphens, as in largest-value",
    });
  }
  const words = id.split(/[-_]+/).filter(Boolean);
  const capitalized = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const camel = [words[0], ...capitalized.slice(1)].join("");
  const name = isVariableName(camel) ? camel : "solve";
  const files = new Map([
    [join(workspace.root, "problems", `${id}.yaml`), specText(capitalized.join(" "), name)],
    [join(workspace.root, "solutions", id, "reference.ts"), solutionText(name, "-Infinity")],
    [join(workspace.root, "solutions", id, "starts-at-zero.ts"), solutionText(name, "0")],
  ]);
  const namesake = listProblems(workspace).find(
    (entry) => nameKey(entry.id) === nameKey(id) && entry.root === workspace.root,
  );
  const taken = namesake?.specFile ?? [...files.keys()].find((file) => existsSync(file));
  if (taken) throw new UserError({ message: `${taken} already exists`, help: "choose another id, or edit that file" });
  for (const [file, text] of files) writeNewFile(file, text);
  return [...files.keys()];
}
