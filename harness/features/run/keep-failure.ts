import { rememberFailure, saveFailure } from "../../engine/judge/replay.ts";
import type { Controls } from "../../engine/judge/setup.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import type { RunEvent } from "./events.ts";
import type { SolutionRequest } from "./request.ts";

/** Remembers a failure as the case `last`, and stores it if the request says so. */
export function keepFailure(
  workspace: Workspace,
  problem: Problem,
  result: SolutionResult,
  { save }: SolutionRequest,
  { onEvent }: Controls<RunEvent>,
): void {
  rememberFailure(problem, result);
  const file = save ? saveFailure(workspace, problem, result) : undefined;
  if (file) onEvent?.({ kind: "saved", file });
}
