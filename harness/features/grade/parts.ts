import { mapConcurrently } from "../../engine/judge/pool.ts";
import { totalOf, unscoredGroups } from "../../engine/judge/score.ts";
import type { Session } from "../../engine/judge/session.ts";
import { openSession } from "../../engine/judge/session.ts";
import type { Settings } from "../../engine/judge/settings.ts";
import type { Isolation } from "../../runtime/process/isolation.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import type { AssignedProblem, Assignment } from "./assignment.ts";

/** One problem of the assignment, open for judging. */
export interface Part {
  assigned: AssignedProblem;
  session: Session;
}

export type LimitFlags = Pick<Settings, "timeLimitMs" | "timeScale" | "memoryBytes">;

/** An assignment outside any class: to try it out, or to pack it for a platform. */
export interface AssignmentRequest {
  assignmentFile: string;
  root?: string | undefined;
  /** Replaces the assignment's. */
  seed?: string | undefined;
}

export function openParts(
  workspace: Workspace,
  assignment: Assignment,
  isolation: Isolation,
  limits: LimitFlags = {},
): Promise<Part[]> {
  const { seed, sanitize, problems } = assignment;
  return mapConcurrently(problems, 1, async (assigned) => ({
    assigned,
    session: await openSession(workspace, await loadProblem(workspace, assigned.id), {
      ...limits,
      seed,
      sanitize,
      isolation,
    }),
  }));
}

export function pointsOf({ assigned, session }: Part): number {
  return assigned.points ?? totalOf(unscoredGroups(session.problem.groups, "missing"), "maxScore");
}

export async function closeParts(parts: Part[]): Promise<void> {
  await Promise.all(parts.map(({ session }) => session.close()));
}
