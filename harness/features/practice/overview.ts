import type { Warn } from "../../runtime/workspace/history.ts";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import { readCatalog, type Summary, topicsOf, withTopic } from "./catalog.ts";
import { openHistory } from "./practice-history.ts";
import { type ProgressOf, type Status, statusOf } from "./problem-progress.ts";

/** A problem and how far the user is with it. `--reporter json` gives these as they are. */
export interface ProblemRow {
  id: string;
  title: string;
  difficulty: Summary["difficulty"] | null;
  topics: string[];
  status: Status;
  attempts: number;
  hints: number;
  timeMs: number;
  /** When to review it, in ISO 8601. */
  due: string | null;
}

export interface ListRequest {
  root?: string | undefined;
  topic?: string | undefined;
  difficulty?: Summary["difficulty"];
  /** A problem that is due is solved too. */
  status?: Status | undefined;
}

export interface ProblemList {
  problems: ProblemRow[];
  solved: number;
}

export interface ProgressReport {
  /** When it was made, in milliseconds since 1970. */
  at: number;
  solved: number;
  total: number;
  topics: { topic: string; solved: number; total: number }[];
  /** Those that have been begun. */
  problems: ProblemRow[];
}

function rowsOf(catalog: Summary[], progressOf: ProgressOf, now: number): ProblemRow[] {
  return catalog.map(({ id, title, difficulty, topics }) => {
    const progress = progressOf(id);
    return {
      id,
      title,
      difficulty: difficulty ?? null,
      topics,
      status: statusOf(progress, now),
      attempts: progress.attempts,
      hints: progress.rounds.reduce((sum, round) => sum + round.hints, 0),
      timeMs: progress.rounds.reduce((sum, round) => sum + round.spentMs, 0),
      due: progress.card?.due.toISOString() ?? null,
    };
  });
}

function countSolved(rows: ProblemRow[]): number {
  return rows.filter(({ due }) => due !== null).length;
}

export function problemList({ root, topic, difficulty, status }: ListRequest, warn: Warn): ProblemList {
  const catalog = readCatalog(openWorkspace(root), warn);
  const onTopic = topic === undefined ? catalog : withTopic(catalog, topic);
  const problems = rowsOf(onTopic, openHistory(warn).progressOf, Date.now())
    .filter((row) => !difficulty || row.difficulty === difficulty)
    .filter((row) => !status || row.status === status || (status === "solved" && row.status === "due"));
  return { problems, solved: countSolved(problems) };
}

export function progressReport({ root }: { root?: string | undefined }, warn: Warn): ProgressReport {
  const at = Date.now();
  const rows = rowsOf(readCatalog(openWorkspace(root), warn), openHistory(warn).progressOf, at);
  const topics = topicsOf(rows).map((topic) => {
    const members = rows.filter((row) => row.topics.includes(topic));
    return { topic, solved: countSolved(members), total: members.length };
  });
  const problems = rows.filter(({ status }) => status !== "new");
  return { at, solved: countSolved(rows), total: rows.length, topics, problems };
}
