import { readFileSync, statSync } from "node:fs";
import { isAbsolute, join, posix, relative, sep } from "node:path";
import type { CheckedCases } from "../../../engine/judge/answer-suite.ts";
import { checkedCasesOf } from "../../../engine/judge/answer-suite.ts";
import { checkAnswer, lazyInput, THROWS, UNCHECKED } from "../../../engine/judge/assess.ts";
import { checkerSources } from "../../../engine/judge/checker-program.ts";
import { openSession, type Session } from "../../../engine/judge/session.ts";
import type { Settings } from "../../../engine/judge/settings.ts";
import type { Solution } from "../../../engine/judge/solution.ts";
import { decode } from "../../../problem/model/codec.ts";
import type { Isolation } from "../../../runtime/process/isolation.ts";
import { digest } from "../../../runtime/store/cache.js";
import { caseFolders, readCaseFiles } from "../../../runtime/workspace/case-files.ts";
import { compileHooks } from "../../../runtime/workspace/compile-hooks.ts";
import { hooksFileOf } from "../../../runtime/workspace/hooks.ts";
import { loadProblem } from "../../../runtime/workspace/problems.ts";
import type { Workspace } from "../../../runtime/workspace/workspace.ts";
import { writeOutputFile } from "../../../runtime/workspace/write-file.ts";
import { hookData } from "../hook-data.ts";

/** A problem as a workspace of its own, so that a worker needs nothing from the grader's disk. */
interface PackedProblem {
  id: string;
  /** Base64, by path. */
  files: Record<string, string>;
  settings: Omit<Settings, "isolation">;
  inputs: string;
  /** So that a slow reference checks the same cases on every worker. */
  settled: CheckedCases;
}

async function inputsDigest(session: Session): Promise<string> {
  return digest((await session.suite()).map(({ group, payload }) => digest(group, payload)).join());
}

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

export async function packProblem(workspace: Workspace, session: Session): Promise<string> {
  const { id } = session.problem;
  const contents = Object.entries(await problemFiles(workspace, session));
  const files = Object.fromEntries(contents.map(([path, content]) => [path, content.toString("base64")]));
  const { isolation: _own, ...settings } = session.settings;
  const settled = checkedCasesOf(await session.suite());
  return JSON.stringify({ id, files, settings, settled, inputs: await inputsDigest(session) } satisfies PackedProblem);
}

/** Writes the packed problem into the empty folder `root`, and makes sure that it gives the grader's cases here too. */
export async function unpackProblem(packed: string, root: string, isolation: Isolation): Promise<Session> {
  const { id, files, settings, inputs, settled }: PackedProblem = JSON.parse(packed);
  for (const [path, content] of Object.entries(files)) {
    if (!join(root, path).startsWith(root + sep)) throw new Error(`the path ${path} leaves the problem's workspace`);
    writeOutputFile(join(root, path), Buffer.from(content, "base64"));
  }
  const session = await openSession({ root }, await loadProblem({ root }, id), { ...settings, isolation }, { settled });
  try {
    if ((await inputsDigest(session)) === inputs) return session;
    throw new Error(`a worker made other cases for ${id} than the grader; its hooks may depend on the machine`);
  } catch (error) {
    await session.close();
    throw error;
  }
}
