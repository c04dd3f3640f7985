import { dirname, join } from "node:path";
import { isUntouched } from "../../engine/judge/attempts.ts";
import { prepare } from "../../engine/judge/prepare.ts";
import { judgeAgain } from "../../engine/judge/rerun.ts";
import { openSession, type Session } from "../../engine/judge/session.ts";
import type { Settings } from "../../engine/judge/settings.ts";
import { readSolution, type Solution } from "../../engine/judge/solution.ts";
import { type Diagnostic, diagnosticsOf, messageOf } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { caseFolders } from "../../runtime/workspace/case-files.ts";
import { hooksFileOf } from "../../runtime/workspace/hooks.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { authorsFile } from "../../runtime/workspace/solutions.ts";
import { listFolder, type Workspace } from "../../runtime/workspace/workspace.ts";
import { stampOf, watchSaves } from "./saves.ts";

export type LiveEvent =
  /** The file is still the stub, so there is nothing to judge. */
  | { kind: "untouched"; session: Session }
  /** `total` is zero until the first case has run. */
  | { kind: "running"; done: number; total: number }
  /** A failure comes twice: as it was found, and again when it is final. */
  | { kind: "result"; session: Session; solution: Solution; result: SolutionResult; isFinal: boolean }
  | { kind: "error"; diagnostics: Diagnostic[] };

export interface LiveJudge {
  close(): Promise<void>;
}

export function diagnose(error: unknown): Diagnostic[] {
  return diagnosticsOf(error) ?? [{ message: `the judge failed: ${messageOf(error)}`, help: "save again to retry" }];
}

function problemFiles(workspace: Workspace, problem: Problem): string[] {
  const stored = caseFolders(workspace, problem).flatMap((folder) =>
    listFolder(folder).map((name) => join(folder, name)),
  );
  const reference = problem.reference && authorsFile(problem, problem.reference);
  return [problem.specFile, hooksFileOf(problem.root, problem.id) ?? "", reference ?? "", ...stored];
}

/** Judges the file now and after every save. A save cancels the run before it, of which nothing more is heard. */
export function judgeOnSave(
  workspace: Workspace,
  initial: Problem,
  file: string,
  settings: Settings,
  onEvent: (event: LiveEvent) => void,
): LiveJudge {
  let problem = initial;
  let sources = [file];
  let seen = { sources: "", problem: stampOf(problemFiles(workspace, problem)) };
  let opening: Promise<Session> | undefined;
  let cancellation = new AbortController();
  const underWay = new Set<Promise<unknown>>();
  const track = (work: Promise<unknown>): void => {
    const settled = work.catch(() => {}).finally(() => underWay.delete(settled));
    underWay.add(settled);
  };

  const dropSession = (): void => {
    const dropped = opening;
    opening = undefined;
    // Its reference may still be making the suite, and would start again if it were closed under that work.
    if (dropped) track(dropped.then((session) => session.suite().finally(() => session.close())));
  };
  const open = async (): Promise<Session> => {
    problem = await loadProblem(workspace, initial.id);
    return openSession(workspace, problem, settings);
  };

  const judgeOnce = async (signal: AbortSignal, emit: (event: LiveEvent) => void): Promise<void> => {
    const solution = readSolution(problem, file);
    // A helper that is new to the list has no stamp yet, so the next look judges once more.
    sources = [file, ...solution.helpers.map(({ name }) => join(dirname(file), name))];
    opening ??= open();
    const session = await opening;
    if (isUntouched(problem.task, solution)) {
      emit({ kind: "untouched", session });
      // Made while the statement is being read, so that the first save is as quick as the rest.
      await Promise.all([session.suite(), prepare(problem.task, solution, { isolation: settings.isolation, signal })]);
      return;
    }
    emit({ kind: "running", done: 0, total: 0 });
    const result = await judgeAgain(session, solution, {
      signal,
      onProgress: (done, total) => emit({ kind: "running", done, total }),
      onFailure: (found) => emit({ kind: "result", session, solution, result: found, isFinal: false }),
    });
    emit({ kind: "result", session, solution, result, isFinal: true });
  };

  let hasErred = false;
  const look = (): void => {
    // Stamped before anything is read, so that a save at any later moment shows as a change.
    const now = { sources: stampOf(sources), problem: stampOf(problemFiles(workspace, problem)) };
    if (now.sources === seen.sources && now.problem === seen.problem) return;
    cancellation.abort();
    if (hasErred || now.problem !== seen.problem) dropSession();
    seen = now;
    hasErred = false;
    cancellation = new AbortController();
    const { signal } = cancellation;
    const emit = (event: LiveEvent): void => {
      if (signal.aborted) return;
      hasErred ||= event.kind === "error";
      onEvent(event);
    };
    track(judgeOnce(signal, emit).catch((error) => emit({ kind: "error", diagnostics: diagnose(error) })));
  };

  const stopWatching = watchSaves(file, look);
  look();
  return {
    async close() {
      cancellation.abort();
      await stopWatching();
      dropSession();
      await Promise.all(underWay);
    },
  };
}
