/** A longer silence is a break, and none of it is counted. */
const BREAK_MS = 3_600_000;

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
  /** The accepted solution grows faster than the problem's target. */
  missedTarget?: boolean | undefined;
}

export function isClockRunning({ runningSince }: Round, now: number): boolean {
  return runningSince !== undefined && now - runningSince <= BREAK_MS;
}

/** The time spent on the round, with the clock read at `now`. */
export function spentMs(round: Round, now: number): number {
  return round.spentMs + (isClockRunning(round, now) ? Math.max(0, now - (round.runningSince ?? now)) : 0);
}
