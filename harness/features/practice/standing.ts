import { type Card, createEmptyCard, fsrs, type Grade, Rating } from "ts-fsrs";
import { nameKey } from "../../problem/model/problem.ts";
import type { Attempt } from "./attempts.ts";
import type { Entry } from "./history.ts";

const HOUR_MS = 3_600_000;

/** A longer silence is a break, and none of it is counted. */
const BREAK_MS = HOUR_MS;

/** Work on a problem this soon after solving it is polish, and says nothing about memory. */
const POLISH_MS = 12 * HOUR_MS;

/** Problems are reviewed after days, never minutes. */
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

export type Status = "new" | "started" | "solved" | "due";

/** The work from first opening a problem, or coming back to it, until a solution is accepted. */
export interface Round {
  attempts: number;
  /** The strongest hint seen. */
  hints: number;
  sawSolution: boolean;
  spentMs: number;
  /** Undefined while the clock is stopped. */
  runningSince?: number | undefined;
  solvedAt?: number | undefined;
}

/** What the history says of one problem. */
export interface Standing {
  attempts: number;
  rounds: Round[];
  /** By file. */
  lastAttempts: Map<string, Attempt>;
  /** Present once it has been solved. */
  card?: Card | undefined;
}

/** The time spent on the round, with the clock read at `now`. */
export function spentMs({ spentMs: counted, runningSince }: Round, now: number): number {
  const gap = now - (runningSince ?? now);
  return counted + (gap > 0 && gap <= BREAK_MS ? gap : 0);
}

function gradeOf({ sawSolution, hints, attempts }: Round): Grade {
  if (sawSolution) return Rating.Again;
  if (hints > 0) return Rating.Hard;
  return attempts > 1 ? Rating.Good : Rating.Easy;
}

/** The round that the entry belongs to, opened if need be. */
function roundFor({ rounds }: Standing, { kind, at }: Entry): Round | undefined {
  const last = rounds.at(-1);
  if (last && last.solvedAt === undefined) return last;
  if (kind === "pause" || (last?.solvedAt !== undefined && at - last.solvedAt < POLISH_MS)) return undefined;
  const round = { attempts: 0, hints: 0, sawSolution: false, spentMs: 0 };
  rounds.push(round);
  return round;
}

/** Entries come oldest first. */
export function applyEntry(standing: Standing, entry: Entry): void {
  if (entry.kind === "attempt") {
    const previous = standing.lastAttempts.get(entry.file);
    standing.lastAttempts.set(entry.file, entry);
    standing.attempts++;
    // Running a finished solution again is no review.
    if (previous?.verdict === "accepted" && previous.source === entry.source) return;
  }
  const round = roundFor(standing, entry);
  if (!round) return;
  round.spentMs = spentMs(round, entry.at);
  round.runningSince = entry.kind === "pause" ? undefined : entry.at;
  if (entry.kind === "hint") round.hints = Math.max(round.hints, entry.hint);
  if (entry.kind === "solution") round.sawSolution = true;
  if (entry.kind !== "attempt") return;
  round.attempts++;
  if (entry.verdict !== "accepted") return;
  round.solvedAt = entry.at;
  round.runningSince = undefined;
  const when = new Date(entry.at);
  standing.card = scheduler.next(standing.card ?? createEmptyCard(when), when, gradeOf(round)).card;
}

/** Looks a problem up by any spelling of its id. */
export type Standings = (id: string) => Standing;

export function standingsOf(history: Entry[]): Standings {
  const known = new Map<string, Standing>();
  const standings: Standings = (id) => {
    const standing = known.get(nameKey(id)) ?? { attempts: 0, rounds: [], lastAttempts: new Map() };
    known.set(nameKey(id), standing);
    return standing;
  };
  for (const entry of history) applyEntry(standings(entry.problem), entry);
  return standings;
}

export function statusOf({ card, rounds }: Standing, now: number): Status {
  if (card) return card.due.getTime() <= now ? "due" : "solved";
  return rounds.length > 0 ? "started" : "new";
}
