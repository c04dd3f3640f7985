import { availableParallelism } from "node:os";
import type { Case } from "../../problem/model/case.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import type { Searcher } from "./judge.ts";
import { judge } from "./judge.ts";
import { lastFailure, rememberFailure } from "./replay.ts";
import type { Session } from "./session.ts";
import type { Solution } from "./solution.ts";
import { identify, unjudgedResult } from "./unjudged.ts";
import type { RunningOptions } from "./with-solution.ts";

export interface RerunOptions extends Pick<RunningOptions, "standby"> {
  signal: AbortSignal;
  search: Searcher | undefined;
  onProgress(done: number, total: number): void;
  /** The first failure, before it is shrunk. */
  onFailure(result: SolutionResult): void;
}

/** Undefined if it has none, and the suite runs as it is. */
async function lastFailureFirst(session: Session, file: string): Promise<Case[] | undefined> {
  const last = await lastFailure(session, file);
  if (!last) return undefined;
  const suite = await session.suite();
  // A shrunk input is no longer the case whose name it was found under.
  const early = suite.includes(last) ? last : { ...last, name: "last-failure" };
  const others = suite.filter((other) => other !== last);
  // A failure that may be no fault must not hide one that is.
  const isDoubtful = last.origin === "generated" && session.problem.unresolved.length > 0;
  return others.toSpliced(isDoubtful ? others.filter(({ origin }) => origin !== "generated").length : 0, 0, early);
}

/** Judges a file that is being worked on: its last failure first, and only as far as the next one. */
export async function judgeAgain(
  session: Session,
  solution: Solution,
  { signal, standby, search, onProgress, onFailure }: RerunOptions,
): Promise<SolutionResult> {
  const result = await judge(session, solution, {
    cases: await lastFailureFirst(session, solution.file),
    failFast: true,
    standby,
    search,
    spareCore: availableParallelism() > 1,
    signal,
    onEvent(event) {
      if (event.kind === "progress") onProgress(event.done, event.total);
      if (event.kind !== "failed" || signal.aborted) return;
      const found = unjudgedResult(session, identify(solution), event.verdict, event.failure());
      onFailure(found);
      // The next save may come before shrinking ends.
      rememberFailure(session.problem, found);
    },
  });
  signal.throwIfAborted();
  rememberFailure(session.problem, result);
  return result;
}
