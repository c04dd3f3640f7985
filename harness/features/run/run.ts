import { judge } from "../../engine/judge/judge.ts";
import { addTrace } from "../../engine/judge/observe.ts";
import { withOtherProblem } from "../../engine/judge/other-problem.ts";

import { mapConcurrently } from "../../engine/judge/pool.ts";
import { openSession, type Session } from "../../engine/judge/session.ts";
import { type Controls, withSession } from "../../engine/judge/setup.ts";
import type { Solution } from "../../engine/judge/solution.ts";
import { shortSearch } from "../../engine/search/short-search.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import type { RunEvent } from "./events.ts";
import { keepFailure } from "./keep-failure.ts";
import { askedCase, type RunRequest, select } from "./request.ts";

export interface Run {
  seed: string;
  results: SolutionResult[];
}

/** Judges solutions, remembers their failures, and adds the user's own attempts to the history. */
export async function runSolutions(request: RunRequest, controls: Controls<RunEvent> = {}): Promise<Run> {
  const { onEvent, signal } = controls;
  const { casesFolder, all } = request;
  const { workspace, settings, jobs, problems } = await select(request, controls);
  onEvent?.({ kind: "selected", count: problems.flatMap(({ solutions }) => solutions).length });
  const isOneCase = request.input !== undefined || request.case !== undefined;
  // An input that was asked for by value is shown as it is.
  const shrinkMs = request.shrinkMs ?? (request.input !== undefined || request.case === "last" ? 0 : undefined);

  const judgeOne = async (session: Session, solution: Solution, spareCore: boolean): Promise<SolutionResult> => {
    const asked = await askedCase(session, solution, request);
    const judged = await judge(session, solution, {
      cases: asked && [asked],
      search: (request.search ?? (!isOneCase && casesFolder === undefined)) ? shortSearch(session) : undefined,
      show: isOneCase,
      all,
      spareCore,
      shrinkMs,
      signal,
      onEvent: (event) => event.kind === "progress" && onEvent?.(event),
    });
    const result = await withOtherProblem(workspace, session.problem, solution, judged);
    signal?.throwIfAborted();
    if (request.trace) await addTrace(session, solution, result, signal);
    onEvent?.({ kind: "judged", result });
    keepFailure(workspace, session.problem, result, request, controls);
    return result;
  };
  const results = await mapConcurrently(problems, 1, async ({ problem, solutions }) => {
    signal?.throwIfAborted();
    onEvent?.({ kind: "preparing", problem: problem.id });
    return withSession(await openSession(workspace, problem, settings, { casesFolder }), signal, async (session) => {
      const judged = await mapConcurrently(solutions, jobs, (solution) =>
        judgeOne(session, solution, jobs >= 2 * solutions.length),
      );
      // One at a time, and after the judging, so that nothing of ours disturbs the clock.
      for (const [index, result] of request.growth ? judged.entries() : []) {
        if (result.verdict !== "accepted") continue;
        onEvent?.({ kind: "measuring", solution: result.solution });
        const { judgeGrowth } = await import("../../engine/timing/judge-growth.ts");
        result.growth = await judgeGrowth(session, solutions[index] as Solution, result, signal);
      }
      // Only a verdict on the problem's whole suite says anything of the user's progress.
      if (!isOneCase && casesFolder === undefined) {
        const { recordAttempt } = await import("../../engine/judge/findings.ts");
        const warn = (message: string): void => onEvent?.({ kind: "warning", message });
        for (const [index, result] of judged.entries())
          await recordAttempt(session, solutions[index] as Solution, result, warn);
      }
      return judged;
    });
  });
  return { seed: settings.seed, results: results.flat() };
}
