import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { UserError } from "../../problem/model/diagnostic.ts";
import { harnessPath } from "../../problem/model/package.ts";
import { nameKey } from "../../problem/model/problem.ts";
import type { SourceFile } from "../../runtime/languages/language.ts";
import { readSource } from "../../runtime/languages/sources.ts";
import { listProblems } from "../../runtime/workspace/problem-entries.ts";
import { openWorkspace, type Workspace } from "../../runtime/workspace/workspace.ts";
import { writeNewFiles } from "../../runtime/workspace/write-file.ts";
import { namesFor } from "./id-names.ts";

export const SCHEMA_LINE: string = `# yaml-language-server: $schema=${pathToFileURL(harnessPath("spec", "spec.schema.json")).href}`;

const specText = (title: string, name: string): string => `${SCHEMA_LINE}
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

/** Returns the files. It replaces none, though a solution that is already in its place may stay there. */
export function writeProblem(
  workspace: Workspace,
  id: string,
  spec: string,
  solutions: SourceFile[],
  hooks?: string,
): string[] {
  const isInPlace = (file: string, text: string): boolean => existsSync(file) && readSource(file).text === text;
  const files = new Map([
    ...solutions
      .map(({ name, text }) => [join(workspace.root, "solutions", id, name), text] as const)
      .filter(([file, text]) => !isInPlace(file, text)),
    ...(hooks ? [[join(workspace.root, "problems", `${id}.ts`), hooks] as const] : []),
    // Last, so that even a kill leaves no spec without its reference.
    [join(workspace.root, "problems", `${id}.yaml`), spec],
  ]);
  const namesake = listProblems(workspace).find(
    (entry) => nameKey(entry.id) === nameKey(id) && entry.root === workspace.root,
  );
  const taken = (file: string): Error =>
    new UserError({ message: `${file} already exists`, help: "choose another id, or edit that file" });
  if (namesake) throw taken(namesake.specFile);
  writeNewFiles(files, taken);
  return [...files.keys()].sort();
}

/** Writes a small working problem to edit, and returns its files. */
export function scaffoldProblem({ root, id }: { root?: string | undefined; id: string }): string[] {
  const workspace = openWorkspace(root);
  const { title, name } = namesFor(id);
  return writeProblem(workspace, id, specText(title, name), [
    { name: "reference.ts", text: solutionText(name, "-Infinity") },
    { name: "starts-at-zero.ts", text: solutionText(name, "0") },
  ]);
}
