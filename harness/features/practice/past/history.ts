import { UserError } from "../../../problem/model/diagnostic.ts";
import { formatCount } from "../../../problem/model/text.ts";
import type { Warn } from "../../../runtime/workspace/history.ts";
import { loadProblem } from "../../../runtime/workspace/problems.ts";
import { openWorkspace } from "../../../runtime/workspace/workspace.ts";
import { currentProblem, requireSolutionsInside } from "../learners-files.ts";
import { openHistory } from "../practice-history.ts";
import { type AttemptName, attemptNamed, type Past, pastOf } from "./past.ts";
import { type Restored, restoreAttempt } from "./restore.ts";

export interface HistoryRequest {
  root?: string | undefined;
  /** Left out, the one last worked on. */
  problem?: string | undefined;
  show?: AttemptName | undefined;
  /** Two attempts; or one, to be held against the one before it. */
  diff?: AttemptName[] | undefined;
  restore?: AttemptName | undefined;
  note?: string | undefined;
  /** Restore nothing through a link that leads out of the workspace. */
  staysInside?: boolean | undefined;
}

export type HistoryAnswer =
  | ({ kind: "past" } & Past)
  | { kind: "code"; number: number; code: string }
  /** `lines` are those of a unified diff, less its file names. */
  | { kind: "diff"; from: number; to: number; lines: string[] }
  | ({ kind: "restored"; number: number } & Restored);

const MOST_NOTE_CHARACTERS = 10_000;
const DIFF_MS = 2000;

async function diffOf(past: Past, [first = "last", second]: AttemptName[]): Promise<HistoryAnswer> {
  const to = attemptNamed(past, second ?? first);
  const before = second === undefined ? to.number - 1 : first;
  const from = before === 0 ? { number: 0, code: "" } : attemptNamed(past, before);
  const { structuredPatch } = await import("diff");
  const patch = structuredPatch("", "", from.code, to.code, "", "", { context: 3, timeout: DIFF_MS });
  if (!patch) throw new UserError({ message: "the two differ too much to compare", help: "read each with --show" });
  const lines = patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
  return { kind: "diff", from: from.number, to: to.number, lines };
}

/** A problem's past attempts and notes, or what the request asks of them. */
export async function consultHistory(request: HistoryRequest, warn: Warn): Promise<HistoryAnswer> {
  const workspace = openWorkspace(request.root);
  const history = openHistory(warn);
  const problem = await (request.problem === undefined
    ? currentProblem(workspace, history)
    : loadProblem(workspace, request.problem));
  if (!problem)
    throw new UserError({ message: "no problem has been started here", help: "name one: kata history PROBLEM" });
  if (request.staysInside && request.restore !== undefined) requireSolutionsInside(workspace, problem);
  const text = request.note?.trim();
  if (text === "" || (text?.length ?? 0) > MOST_NOTE_CHARACTERS)
    throw new UserError({
      message: `a note has from 1 to ${formatCount(MOST_NOTE_CHARACTERS)} characters`,
      help: 'give --note "your words"',
    });
  if (text) history.add({ kind: "note", problem: problem.id, text });
  const past = pastOf(problem, history);
  if (request.diff) return diffOf(past, request.diff);
  const name = request.show ?? request.restore;
  if (name === undefined) return { kind: "past", ...past };
  const attempt = attemptNamed(past, name);
  const { number, code } = attempt;
  if (request.show !== undefined) return { kind: "code", number, code };
  return { kind: "restored", number, ...(await restoreAttempt({ workspace, problem, history }, past, attempt)) };
}
