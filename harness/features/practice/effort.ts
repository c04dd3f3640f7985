import type { Summary } from "./catalog.ts";
import { lastSolving, type ProblemProgress, type ProgressOf } from "./problem-progress.ts";

const USUAL_MINUTES = { easy: 15, medium: 25, hard: 40 };

/** A shorter solving was typed elsewhere, with no clock running. */
const SHORTEST_TIMED_MS = 120_000;
const FEWEST_TIMED = 5;

/** A topic is weak from this mean trouble. */
const WEAK_FROM = 0.4;

/** What a first solving takes most people. */
export function usualMinutes({ difficulty }: Pick<Summary, "difficulty">): number {
  return USUAL_MINUTES[difficulty ?? "medium"];
}

/** The learner's median time as a share of the usual, once there is enough to go by. */
export function paceOf(catalog: Summary[], progressOf: ProgressOf): number {
  const shares = catalog.flatMap((problem) => {
    const [first] = progressOf(problem.id).rounds;
    const isTimed = first?.solvedAt !== undefined && first.spentMs >= SHORTEST_TIMED_MS;
    return isTimed ? [first.spentMs / 60_000 / usualMinutes(problem)] : [];
  });
  const median = shares.sort((a, b) => a - b)[shares.length >> 1] ?? 1;
  return shares.length < FEWEST_TIMED ? 1 : Math.min(2, Math.max(0.6, median));
}

/** From 0 to 1, for the latest work on a problem. Undefined if there has been none. */
function troubleWith(progress: ProblemProgress): number | undefined {
  const round = progress.rounds.findLast(({ attempts }) => attempts > 0) ?? lastSolving(progress);
  if (!round) return undefined;
  // A watch counts every save, so a few failures are no sign of anything.
  const signs = [round.hints > 0, round.attempts > 3, round.missedTarget, round.solvedAt === undefined];
  return round.sawSolution ? 1 : Math.min(1, signs.filter(Boolean).length / 2);
}

/** Weakest first. One hint on one problem does not make a topic weak. */
export function weakTopics<T extends { problems: string[] }>(topics: T[], progressOf: ProgressOf): T[] {
  const scored = topics.map((topic) => {
    const troubles = topic.problems.flatMap((id) => troubleWith(progressOf(id)) ?? []);
    const total = troubles.reduce((sum, trouble) => sum + trouble, 0);
    return { topic, total, mean: total / troubles.length };
  });
  return scored
    .filter(({ total, mean }) => total >= 1 && mean >= WEAK_FROM)
    .sort((a, b) => b.mean - a.mean || b.total - a.total)
    .map(({ topic }) => topic);
}
