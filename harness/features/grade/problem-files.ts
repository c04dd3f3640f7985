import { readFileSync, statSync } from "node:fs";
import { isAbsolute, join, posix, relative, sep } from "node:path";
import { checkAnswer, lazyInput, THROWS, UNCHECKED } from "../../engine/judge/assess.ts";
import { checkerSources } from "../../engine/judge/checker-program.ts";
import type { Session } from "../../engine/judge/session.ts";
import type { Solution } from "../../engine/judge/solution.ts";
import { decode } from "../../problem/model/codec.ts";
import { caseFolders, readCaseFiles } from "../../runtime/workspace/case-files.ts";
import { compileHooks } from "../../runtime/workspace/compile-hooks.ts";
import { hooksFileOf } from "../../runtime/workspace/hooks.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import { hookData } from "./hook-data.ts";

/** All that the problem is made from, by path in a workspace of its own. */
export async function problemFiles(workspace: Workspace, session: Session): Promise<Record<string, Buffer>> {
  const { problem, reference } = session;
  const { id } = problem;
  const files: Record<string, Buffer> = {};
  const add = (path: string, content: string | Buffer): void => {
    files[path] = Buffer.from(content);
  };
  add(`problems/${id}.yaml`, readFileSync(problem.specFile));
  const hooksFile = hooksFileOf(problem.root, id);
  if (hooksFile) add(`problems/${id}.cjs`, (await compileHooks(hooksFile)).code);
  const addProgram = (path: string, { source, helpers }: Solution): void => {
    add(path, source.text);
    for (const { name, text } of helpers) add(posix.join(posix.dirname(path), name), text);
  };
  if (reference) addProgram(posix.join("solutions", id, problem.reference ?? ""), reference.solution);
  for (const [index, checker] of (await checkerSources(problem)).entries())
    addProgram(posix.join("problems", problem.checker[index] ?? ""), checker);
  for (const [index, folder] of caseFolders(workspace, problem).entries()) {
    // Spellings of the id that differ in underscores all count, in this order, so files of one name stay apart.
    const copy = `cases/${id}${"_".repeat(index)}`;
    for (const { file, bytes } of readCaseFiles(folder).flatMap((stored) => [stored, stored.answer ?? stored]))
      add(`${copy}/${relative(folder, file).replaceAll(sep, "/")}`, bytes);
  }
  // A `check` hook may read its data only when it is called.
  for (const { name, payload, expected } of (await session.suite())
    .filter((known) => !problem.isInteractive && known.expected !== THROWS && known.expected !== UNCHECKED)
    .slice(0, 1))
    await checkAnswer(problem, name, lazyInput(problem.task, payload), decode(expected), decode(expected));
  for (const [path] of hookData(problem)) {
    const file = join(problem.root, path);
    if (!isAbsolute(path) && statSync(file, { throwIfNoEntry: false })?.isFile())
      add(path.replaceAll(sep, "/"), readFileSync(file));
  }
  return files;
}
