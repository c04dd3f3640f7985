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
}

function gradeOf({ sawSolution, hints, attempts }: Round): Grade {
  if (sawSolution) return Rating.Again;
  if (hints > 0) return Rating.Hard;
  return attempts > 1 ? Rating.Good : Rating.Easy;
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
  const when = new Date(entry.at);
  progress.card = scheduler.next(progress.card ?? createEmptyCard(when), when, gradeOf(round)).card;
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
