import { nameKey } from "../../problem/model/problem.ts";
import { someOf } from "../../problem/model/text.ts";
import type { Warn } from "../../runtime/workspace/history.ts";
import type { StudyList } from "../../runtime/workspace/study-lists.ts";
import { readStudyList } from "../../runtime/workspace/study-lists.ts";
import { readSummaries } from "../../runtime/workspace/summaries.ts";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import { readCatalog, type Summary, topicsOf, withTopic } from "./catalog.ts";
import type { Habits } from "./habits.ts";
import { habitsOf } from "./habits.ts";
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
  /** A study list, whose problems are then the only ones, in its order. */
  list?: string | undefined;
  topic?: string | undefined;
  difficulty?: Summary["difficulty"];
  /** A problem that is due is solved too. */
  status?: Status | undefined;
}

/** How far the user is with a whole study list, whatever the filters leave of it. */
export interface ListProgress extends Omit<StudyList, "topics"> {
  solved: number;
  total: number;
  topics: { topic: string; solved: number; total: number; problems: string[] }[];
}

export interface ProblemList {
  list?: ListProgress | undefined;
  problems: ProblemRow[];
  solved: number;
}

export interface ProgressReport extends Habits {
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

function listProgress({ topics, ...list }: StudyList, rows: ProblemRow[]): ListProgress {
  const counted = topics.map(({ name, problems }) => {
    const solved = countSolved(rows.filter(({ id }) => problems.includes(id)));
    return { topic: name, solved, total: problems.length, problems };
  });
  return { ...list, solved: countSolved(rows), total: rows.length, topics: counted };
}

export function problemList({ root, list: name, topic, difficulty, status }: ListRequest, warn: Warn): ProblemList {
  const workspace = openWorkspace(root);
  const list = name === undefined ? undefined : readStudyList(workspace, name);
  if (list?.missing.length)
    warn(`${list.name} names problems that are not here, which are left out: ${someOf(list.missing)}`);
  const all = rowsOf(readCatalog(workspace, warn), openHistory(warn).progressOf, Date.now());
  const byId = new Map(all.map((row) => [row.id, row]));
  const rowsFor = (ids: string[]): ProblemRow[] => ids.flatMap((id) => byId.get(id) ?? []);
  const rows = list ? rowsFor(list.topics.flatMap(({ problems }) => problems)) : all;
  const ofList = list?.topics.find((known) => nameKey(known.name) === nameKey(topic ?? ""));
  const onTopic = topic === undefined ? rows : ofList ? rowsFor(ofList.problems) : withTopic(rows, topic);
  const problems = onTopic
    .filter((row) => !difficulty || row.difficulty === difficulty)
    .filter((row) => !status || row.status === status || (status === "solved" && row.status === "due"));
  return { problems, solved: countSolved(problems), list: list && listProgress(list, rows) };
}

export function progressReport({ root }: { root?: string | undefined }, warn: Warn): ProgressReport {
  const at = Date.now();
  const [catalog, history] = [readCatalog(openWorkspace(root), warn), openHistory(warn)];
  const rows = rowsOf(catalog, history.progressOf, at);
  const topics = topicsOf(rows).map((topic) => {
    const members = rows.filter((row) => row.topics.includes(topic));
    return { topic, solved: countSolved(members), total: members.length };
  });
  const problems = rows.filter(({ status }) => status !== "new");
  return { at, solved: countSolved(rows), total: rows.length, topics, problems, ...habitsOf(catalog, history, at) };
}

/** The other names of each problem, such as its number, by id. */
export function problemAliases(root: string | undefined): Record<string, string[]> {
  return Object.fromEntries(readSummaries(openWorkspace(root)).map(({ id, aliases }) => [id, aliases]));
}
