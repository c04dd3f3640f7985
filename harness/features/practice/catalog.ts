import { briefMessageOf, suggestName, UserError } from "../../problem/model/diagnostic.ts";
import { nameKey, type Problem } from "../../problem/model/problem.ts";
import type { Warn } from "../../runtime/workspace/history.ts";
import { readSummaries } from "../../runtime/workspace/summaries.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";

const DIFFICULTIES = ["easy", "medium", "hard"] as const;

export type Summary = Pick<Problem, "id" | "title" | "difficulty" | "topics">;

export function difficultyRank({ difficulty }: Summary): number {
  return difficulty ? DIFFICULTIES.indexOf(difficulty) : DIFFICULTIES.length;
}

export function summaryOf({ id, title, difficulty, topics }: Summary): Summary {
  return { id, title, difficulty, topics };
}

/** Every problem whose spec can be read, easiest first. No hook is loaded. */
export function readCatalog(workspace: Workspace, warn: Warn): Summary[] {
  const summaries = readSummaries(workspace, ({ id }, error) => {
    const cause = briefMessageOf(error);
    warn(`${id} is left out: ${cause} (\`kata verify ${id}\` shows where)`);
  }).map(summaryOf);
  return summaries.sort((a, b) => difficultyRank(a) - difficultyRank(b) || (a.id < b.id ? -1 : 1));
}

export function topicsOf(catalog: Pick<Summary, "topics">[]): string[] {
  return [...new Set(catalog.flatMap(({ topics }) => topics))].sort();
}

export function withTopic<T extends Pick<Summary, "topics">>(catalog: T[], topic: string): T[] {
  const found = catalog.filter(({ topics }) => topics.some((known) => nameKey(known) === nameKey(topic)));
  if (found.length > 0) return found;
  throw new UserError({ message: `unknown topic \`${topic}\``, help: suggestName(topic, topicsOf(catalog), "topics") });
}
