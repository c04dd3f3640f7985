import { diagnosticsOf, UserError } from "../../problem/model/diagnostic.ts";
import { readStudyList } from "../../runtime/workspace/study-lists.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import { readCatalog, type Summary } from "./catalog.ts";
import { dayOf } from "./days.ts";
import { planFor } from "./plan/current-plan.ts";
import { readGoal } from "./plan/goal.ts";
import type { PracticeHistory } from "./practice-history.ts";
import { type ProgressOf, statusOf } from "./problem-progress.ts";

export interface Suggestion {
  id: string;
  /** `review`, `planned` and `ahead` come from the plan: today's reviews, today's problems, and those of later days. */
  reason: "review" | "planned" | "ahead" | "due" | "unfinished" | "next";
}

const TEACHING_ORDER = "neetcode150";

/** Reviews, the longest overdue first; then unfinished problems; then new ones, those of `order` first. */
export function suggestions(catalog: Summary[], order: string[], progressOf: ProgressOf, now: number): Suggestion[] {
  const known = new Set(catalog.map(({ id }) => id));
  const ids = [...new Set([...order, ...known])].filter((id) => known.has(id));
  const dueAt = (id: string): number => progressOf(id).card?.due.getTime() ?? 0;
  const due = ids.filter((id) => statusOf(progressOf(id), now) === "due").sort((a, b) => dueAt(a) - dueAt(b));
  const unsolved = ids.filter((id) => !progressOf(id).card);
  return [
    ...because("due", due),
    ...because(
      "unfinished",
      unsolved.filter((id) => progressOf(id).attempts > 0),
    ),
    ...because(
      "next",
      unsolved.filter((id) => progressOf(id).attempts === 0),
    ),
  ];
}

function because(reason: Suggestion["reason"], ids: string[] = []): Suggestion[] {
  return ids.map((id) => ({ id, reason }));
}

/** A plan that cannot be read, such as one for another workspace's list, is no reason not to practise. */
export function plannedWork(workspace: Workspace, history: PracticeHistory): Suggestion[] {
  try {
    const goal = readGoal();
    const [today, ...later] = goal ? planFor(goal, workspace, readCatalog(workspace, history.warn), history).days : [];
    const ahead = later.flatMap(({ problems }) => problems);
    return [...because("review", today?.reviews), ...because("planned", today?.problems), ...because("ahead", ahead)];
  } catch (error) {
    const [cause] = diagnosticsOf(error) ?? [];
    if (!cause) throw error;
    history.warn(`your plan is not followed: ${cause.message}`);
    return [];
  }
}

/** What was skipped today comes last, and what is in `visited` not at all. */
export function suggestNext(
  workspace: Workspace,
  history: PracticeHistory,
  visited: string[] = [],
): Suggestion | undefined {
  const { progressOf, warn } = history;
  const now = Date.now();
  const order = readStudyList(workspace, TEACHING_ORDER).topics.flatMap(({ problems }) => problems);
  const all = [
    ...plannedWork(workspace, history),
    ...suggestions(readCatalog(workspace, warn), order, progressOf, now),
  ].filter(({ id }) => !visited.includes(id));
  return all.find(({ id }) => dayOf(progressOf(id).skippedAt ?? 0) !== dayOf(now)) ?? all[0];
}

export function requireSuggestion(workspace: Workspace, history: PracticeHistory, visited: string[] = []): Suggestion {
  const suggestion = suggestNext(workspace, history, visited);
  if (suggestion) return suggestion;
  throw new UserError({
    message: "no other problem is unsolved or due for review",
    help: "name a problem to go back to it, or write one with `kata new`",
  });
}
