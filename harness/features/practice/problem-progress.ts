import { type Card, createEmptyCard, fsrs, type Grade, Rating } from "ts-fsrs";
import type { Attempt } from "../../engine/judge/attempts.ts";
import { nameKey } from "../../problem/model/problem.ts";
import type { Entry } from "../../runtime/workspace/history.ts";
import type { Round } from "./round.ts";
import { isClockRunning, spentMs } from "./round.ts";

const HOUR_MS = 3_600_000;

/** Work on a problem this soon after solving it is polish, and says nothing about memory. */
const POLISH_MS = 12 * HOUR_MS;

/** Problems are reviewed after days, never minutes. */
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

export type Status = "new" | "started" | "solved" | "due";

/** What the history says of one problem. */
export interface ProblemProgress {
  attempts: number;
  rounds: Round[];
  /** By file. */
  lastAttempts: Map<string, Attempt>;
  /** Present once it has been solved. */
  card?: Card | undefined;
  /** As it was before the last solving, which is graded again when its growth becomes known. */
  earlierCard?: Card | undefined;
  skippedAt?: number | undefined;
}

function gradeOf({ sawSolution, hints, attempts, missedTarget }: Round): Grade {
  if (sawSolution || (hints > 0 && missedTarget)) return Rating.Again;
  if (hints > 0 || missedTarget) return Rating.Hard;
  return attempts > 1 ? Rating.Good : Rating.Easy;
}

/** Left out, the grade is that of a solving with no help. */
export function cardAfter(card: Card | undefined, at: number, grade: Grade = Rating.Good): Card {
  const when = new Date(at);
  return scheduler.next(card ?? createEmptyCard(when), when, grade).card;
}

export function lastSolving({ rounds }: ProblemProgress): Round | undefined {
  return rounds.findLast(({ solvedAt }) => solvedAt !== undefined);
}

function applyGrowth(progress: ProblemProgress, meets: boolean): void {
  const round = lastSolving(progress);
  if (round?.solvedAt === undefined) return;
  round.missedTarget = !meets;
  progress.card = cardAfter(progress.earlierCard, round.solvedAt, gradeOf(round));
}

/** A problem that was only looked at is as if it had not been opened. */
function applySkip(progress: ProblemProgress, at: number): void {
  const round = progress.rounds.at(-1);
  if (round?.attempts === 0 && round.hints === 0 && !round.sawSolution) progress.rounds.pop();
  progress.skippedAt = at;
}

/** The round that the entry belongs to, opened if need be. */
function roundFor({ rounds }: ProblemProgress, { kind, at }: Entry): Round | undefined {
  const last = rounds.at(-1);
  if (last && last.solvedAt === undefined) return last;
  if (kind === "pause" || (last?.solvedAt !== undefined && at - last.solvedAt < POLISH_MS)) return undefined;
  const round = { attempts: 0, hints: 0, sawSolution: false, spentMs: 0 };
  rounds.push(round);
  return round;
}

/** Entries come oldest first. */
export function applyEntry(progress: ProblemProgress, entry: Entry): void {
  if (entry.kind === "growth") applyGrowth(progress, entry.meets);
  else if (entry.kind === "skip") applySkip(progress, entry.at);
  else if (entry.kind !== "note" && entry.kind !== "failure") applyWork(progress, entry);
}

function applyWork(progress: ProblemProgress, entry: Entry): void {
  if (entry.kind === "attempt") {
    const previous = progress.lastAttempts.get(entry.file);
    progress.lastAttempts.set(entry.file, entry);
    progress.attempts++;
    // Running a finished solution again is no review.
    if (previous?.verdict === "accepted" && previous.source === entry.source) return;
  }
  const round = roundFor(progress, entry);
  if (!round) return;
  // Reading about a solved problem is no sign of work on it, unless a review is under way.
  const isOnlyReading =
    (entry.kind === "hint" || entry.kind === "solution") && progress.card && !isClockRunning(round, entry.at);
  round.spentMs = spentMs(round, entry.at);
  round.runningSince = entry.kind === "pause" || isOnlyReading ? undefined : entry.at;
  if (entry.kind === "hint") round.hints = Math.max(round.hints, entry.hint);
  if (entry.kind === "solution") round.sawSolution = true;
  if (entry.kind !== "attempt") return;
  round.attempts++;
  if (entry.verdict !== "accepted") return;
  round.solvedAt = entry.at;
  round.runningSince = undefined;
  progress.earlierCard = progress.card;
  progress.card = cardAfter(progress.card, entry.at, gradeOf(round));
}

/** Looks a problem up by any spelling of its id. */
export type ProgressOf = (id: string) => ProblemProgress;

export function progressFrom(history: Entry[]): ProgressOf {
  const known = new Map<string, ProblemProgress>();
  const progressOf: ProgressOf = (id) => {
    const progress = known.get(nameKey(id)) ?? { attempts: 0, rounds: [], lastAttempts: new Map() };
    known.set(nameKey(id), progress);
    return progress;
  };
  for (const entry of history) applyEntry(progressOf(entry.problem), entry);
  return progressOf;
}

export function statusOf({ card, rounds }: ProblemProgress, now: number): Status {
  if (card) return card.due.getTime() <= now ? "due" : "solved";
  return rounds.length > 0 ? "started" : "new";
}
