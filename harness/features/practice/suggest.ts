import { UserError } from "../../problem/model/diagnostic.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import { difficultyRank, readCatalog, type Summary } from "./catalog.ts";
import type { PracticeHistory } from "./practice-history.ts";
import { type ProgressOf, statusOf } from "./problem-progress.ts";

export interface Suggestion {
  id: string;
  reason: "due" | "unfinished" | "easiest";
}

/** The longest overdue review; else an unfinished problem; else the easiest new one, in the least practised topics. */
export function suggestNext(
  catalog: Summary[],
  progressOf: ProgressOf,
  now: number,
  skipped: string[] = [],
): Suggestion | undefined {
  const candidates = catalog.filter(({ id }) => !skipped.includes(id));
  const dueAt = ({ id }: Summary): number => progressOf(id).card?.due.getTime() ?? 0;
  const [due] = candidates
    .filter(({ id }) => statusOf(progressOf(id), now) === "due")
    .sort((a, b) => dueAt(a) - dueAt(b));
  if (due) return { id: due.id, reason: "due" };

  const unsolved = candidates.filter(({ id }) => !progressOf(id).card);
  const unfinished = unsolved.find(({ id }) => progressOf(id).attempts > 0);
  if (unfinished) return { id: unfinished.id, reason: "unfinished" };

  const solvedTopics = catalog.flatMap(({ id, topics }) => (progressOf(id).card ? topics : []));
  const familiarity = ({ topics }: Summary): number => solvedTopics.filter((topic) => topics.includes(topic)).length;
  const [fresh] = unsolved.sort((a, b) => difficultyRank(a) - difficultyRank(b) || familiarity(a) - familiarity(b));
  return fresh && { id: fresh.id, reason: "easiest" };
}

export function requireSuggestion(
  workspace: Workspace,
  { progressOf, warn }: PracticeHistory,
  skipped?: string[],
): Suggestion {
  const suggestion = suggestNext(readCatalog(workspace, warn), progressOf, Date.now(), skipped);
  if (suggestion) return suggestion;
  throw new UserError({
    message: "no other problem is unsolved or due for review",
    help: "name a problem to go back to it, or write one with `kata new`",
  });
}
