import { join, sep } from "node:path";
import type { CheckedCases } from "../../../engine/judge/answer-suite.ts";
import { checkedCasesOf } from "../../../engine/judge/answer-suite.ts";
import { openSession, type Session } from "../../../engine/judge/session.ts";
import type { Settings } from "../../../engine/judge/settings.ts";
import type { Isolation } from "../../../runtime/process/isolation.ts";
import { digest } from "../../../runtime/store/cache.js";
import { loadProblem } from "../../../runtime/workspace/problems.ts";
import type { Workspace } from "../../../runtime/workspace/workspace.ts";
import { writeOutputFile } from "../../../runtime/workspace/write-file.ts";
import { problemFiles } from "../problem-files.ts";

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
