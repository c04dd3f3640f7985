import { availableParallelism } from "node:os";
import type { Case } from "../../problem/model/case.ts";
import type { JudgeEvent, SolutionResult } from "../../problem/model/result.ts";
import { SMALL_PAYLOAD } from "../cases/suite.ts";
import type { Searcher } from "./judge.ts";
import { judge } from "./judge.ts";
import { lastFailure, rememberFailure } from "./replay.ts";
import { isSanitized } from "./sanitizer.ts";
import type { Session } from "./session.ts";
import type { Solution } from "./solution.ts";
import { identify, unjudgedResult } from "./unjudged.ts";
import type { RunningOptions } from "./with-solution.ts";

export interface RerunOptions extends Pick<RunningOptions, "standby"> {
  signal: AbortSignal;
  search: Searcher | undefined;
  onProgress(done: number, total: number): void;
  /** The first failure, before it is shrunk. One that `isTentative` may yet give way to undefined behaviour in an earlier case. */
  onFailure(result: SolutionResult, isTentative: boolean): void;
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

function resultOf(session: Session, solution: Solution, event: JudgeEvent & { kind: "failed" }): SolutionResult {
  return unjudgedResult(session, identify(solution), event.verdict, event.failure());
}

/** The sanitizers' build is the slower of the two, so the small cases do not wait for it to show a plain failure. */
async function tryPlainBuild(
  session: Session,
  solution: Solution,
  cases: Case[] | undefined,
  { signal, onFailure }: Pick<RerunOptions, "signal" | "onFailure">,
): Promise<void> {
  await judge({ ...session, settings: { ...session.settings, sanitize: false } }, solution, {
    cases: (cases ?? (await session.firstCases())).filter(({ payload }) => payload.length <= SMALL_PAYLOAD),
    failFast: true,
    shrinkMs: 0,
    signal,
    onEvent: (event) =>
      event.kind === "failed" && !signal.aborted && onFailure(resultOf(session, solution, event), true),
  });
}

/** Judges a file that is being worked on: its last failure first, and only as far as the next one. */
export async function judgeAgain(
  session: Session,
  solution: Solution,
  { signal, standby, search, onProgress, onFailure }: RerunOptions,
): Promise<SolutionResult> {
  const cases = await lastFailureFirst(session, solution.file);
  const overtaken = new AbortController();
  let hasFailed = false;
  const hear: RerunOptions["onFailure"] = (found, isTentative) => {
    hasFailed = true;
    overtaken.abort();
    onFailure(found, isTentative);
    // The next save may come before shrinking ends.
    rememberFailure(session.problem, found);
  };
  const judging = judge(session, solution, {
    cases,
    failFast: true,
    standby,
    search,
    spareCore: availableParallelism() > 1,
    signal,
    onEvent(event) {
      if (event.kind === "progress" && !hasFailed) onProgress(event.done, event.total);
      if (event.kind === "failed" && !signal.aborted) hear(resultOf(session, solution, event), false);
    },
  });
  const early = { signal: AbortSignal.any([signal, overtaken.signal]), onFailure: hear };
  // Whatever goes wrong in it goes wrong in the judging too, and is told from there.
  const trying = isSanitized(session, solution) && tryPlainBuild(session, solution, cases, early).catch(() => {});
  const result = await judging.finally(() => {
    overtaken.abort();
    return trying;
  });
  signal.throwIfAborted();
  rememberFailure(session.problem, result);
  return result;
}
