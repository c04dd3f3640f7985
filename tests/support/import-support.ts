import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { importProblems } from "../../harness/features/import/import-problems.ts";
import { loadProblem } from "../../harness/runtime/workspace/problems.ts";
import { folderWith, judgeFor } from "./kata.ts";

/** A folder called `name` that holds these files. */
export function sourceWith(files, name = "task") {
  const nested = Object.entries(files).map(([path, content]) => [`${name}/${path}`, content]);
  return join(folderWith(Object.fromEntries(nested)), name);
}

/** Every file under the folder, by relative path. */
export function filesIn(root) {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    paths.map((path) => [path.slice(root.length + 1).replaceAll("\\", "/"), readFileSync(path)]),
  );
}

/** Imports into a new workspace, in this process. `problem` and `notes` are of the first problem written. */
export async function importFrom(path) {
  const workspace = { root: folderWith() };
  const imported = await importProblems(workspace, path);
  return {
    ...workspace,
    ids: imported.map(({ id }) => id),
    notes: imported[0].notes.join("\n"),
    problem: await loadProblem(workspace, imported[0].id),
    openJudge: (id = imported[0].id) => judgeFor(id, filesIn(workspace.root)),
  };
}

/** The message of the refusal, which must leave the workspace empty. */
export async function refusalOf(path) {
  const root = folderWith();
  const error = await importProblems({ root }, path).then(
    () => new Error("it was imported"),
    (reason) => reason,
  );
  if (error.name !== "UserError") throw error;
  if (readdirSync(root).length > 0) throw new Error("the refusal left files behind");
  return error.message;
}

/** The files of Kattis cases, from `{ name: [input, answer] }`. */
export function dataFiles(cases) {
  return Object.fromEntries(
    Object.entries(cases).flatMap(([name, [input, answer]]) => [
      [`data/${name}.in`, input],
      [`data/${name}.ans`, answer],
    ]),
  );
}

/** A JavaScript program that prints this expression of `text`, its input, and `n`, the number that it spells. */
export function printing(expression) {
  return `const text = require("fs").readFileSync(0, "utf8"), n = Number(text);\nprocess.stdout.write(String(${expression}));\n`;
}
