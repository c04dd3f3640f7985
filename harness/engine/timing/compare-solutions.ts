import { availableParallelism } from "node:os";
import { doubtsAbout } from "../../problem/model/result.ts";
import { notesOnAnswers } from "../judge/coverage.ts";
import { refuseInteractive } from "../judge/interact.ts";
import { judge } from "../judge/judge.ts";
import { mapConcurrently } from "../judge/pool.ts";
import type { Session } from "../judge/session.ts";
import type { Solution } from "../judge/solution.ts";
import type { Comparison, ComparisonProgress, ComparisonStep, Curve, Entry } from "./comparison.ts";
import { distinctNames, entryOf, inOrder, onlyHitsLimit } from "./entries.ts";
import { openInputs } from "./inputs.ts";
import { measureGrowth } from "./measure-growth.ts";
import { rankOn } from "./ranking.ts";
import { openForTiming, type TimedSolution } from "./timed-solution.ts";
import { heavyPayloads, sizedWorkload, suiteWorkload } from "./workload.ts";

export interface CompareOptions {
  /** About how long to take in all. The default grows with the number of solutions that are timed. */
  durationMs?: number | undefined;
  /** How many solutions are judged or warmed up at once. Timed calls always run alone. */
  jobs?: number | undefined;
  /** Ends the solutions' processes and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: ComparisonProgress) => void) | undefined;
}

const MS_PER_SOLUTION = 2250;
/** Shares of the duration. Judging that takes more than its share makes the whole run longer. */
const SHARE = { judging: 0.25, growth: 0.3, ranking: 0.4 };
const MIN_PROCESSES = 6;
/** Solutions that hit a limit trail by so much that fewer processes show it. */
const MIN_PROCESSES_APART = 4;
const SHRINK_MS = 1000;

/** Judges the solutions, and then times those that are right. The caller closes the session. */
export async function compareSolutions(
  session: Session,
  solutions: Solution[],
  options: CompareOptions = {},
): Promise<Comparison> {
  const { problem, settings } = session;
  const { signal, onProgress, jobs = availableParallelism() } = options;
  const startedAt = performance.now();
  refuseInteractive(problem, "`kata compare`");
  const names = distinctNames(solutions);
  let judged = 0;
  const entries = await mapConcurrently(solutions, jobs, async (solution, index) => {
    const name = names[index] as string;
    const onEvent = (): void =>
      onProgress?.({
        kind: "comparing",
        step: "judging",
        solution: name,
        fraction: (SHARE.judging * judged) / solutions.length,
      });
    const result = await judge(session, solution, { shrinkMs: SHRINK_MS, signal, onEvent });
    judged++;
    return entryOf(solution, name, result);
  });

  const timed: TimedSolution[] = [];
  try {
    for (const [index, entry] of entries.entries()) {
      if (entry.result.verdict === "accepted" || onlyHitsLimit(entry.result))
        timed.push(await openForTiming(session, solutions[index] as Solution, entry, signal));
    }
    const durationMs = options.durationMs ?? MS_PER_SOLUTION * Math.max(2, timed.length);
    const judgingMs = Math.min(performance.now() - startedAt, SHARE.judging * durationMs);
    const noise = await measure(session, timed, durationMs - judgingMs, { ...options, jobs, durationMs });
    return {
      problem: problem.id,
      title: problem.title,
      seed: settings.seed,
      isolation: settings.isolation.level,
      sizeFormula: problem.size?.source,
      entries: inOrder(entries),
      warnings: [
        ...(noise ? [`the machine is noisy (${noise}); close other programs, or give --for longer`] : []),
        ...notesOnAnswers(problem, await session.suite()),
        ...entries.flatMap(({ name, result }) => doubtsAbout(result.failure).map((doubt) => `${name}: ${doubt}`)),
      ],
    };
  } finally {
    await Promise.all(timed.map(({ runner }) => runner.close()));
  }
}

/** Fills in the solutions' entries. Says why, if the machine was too noisy. */
async function measure(
  session: Session,
  solutions: TimedSolution[],
  budgetMs: number,
  { durationMs, jobs, signal, onProgress }: CompareOptions & { durationMs: number; jobs: number },
): Promise<string | undefined> {
  const startedAt = performance.now();
  const spentMs = (): number => performance.now() - startedAt;
  const report = (step: ComparisonStep): void => {
    const fraction = SHARE.judging + (1 - SHARE.judging) * Math.min(0.98, spentMs() / budgetMs);
    onProgress?.({ kind: "comparing", ...step, fraction });
  };
  const inputs = openInputs(session, await session.suite());
  const { suite } = inputs;
  const isAccepted = ({ result }: Entry): boolean => result.verdict === "accepted";

  const curvesOf = new Map<TimedSolution, Curve[]>();
  for (const solution of solutions) {
    report({ step: "growth", solution: solution.entry.name });
    const { payloads } = suiteWorkload([solution], suite);
    const curves = await measureGrowth(solution, inputs, payloads, (SHARE.growth * durationMs) / solutions.length);
    if (curves) curvesOf.set(solution, curves);
  }

  const rankGroup = async (group: TimedSolution[], ms: number, leader?: TimedSolution): Promise<string | undefined> => {
    if (group.length === 0) return undefined;
    const together = leader ? [...group, leader] : group;
    const sized = await sizedWorkload(new Map([...curvesOf].filter(([one]) => together.includes(one))), inputs);
    return rankOn(group, sized ?? suiteWorkload(together, suite), {
      budgetMs: ms,
      minProcesses: leader ? MIN_PROCESSES_APART : MIN_PROCESSES,
      heavyPayloads: heavyPayloads(group, suite),
      onProcess: (processes) => report({ step: "timing", processes }),
      jobs,
      signal,
      leader,
    });
  };
  const all = [...curvesOf.keys()];
  const accepted = all.filter(({ entry }) => isAccepted(entry));
  const main = accepted.length > 0 ? accepted : all;
  const apart = all.filter((solution) => !main.includes(solution));
  const rankingMs = Math.max(SHARE.ranking * durationMs, budgetMs - spentMs());
  const mainMs = (rankingMs * main.length) / all.length;
  const noise = await rankGroup(main, mainMs);
  const leader = main.find(({ entry }) => entry.timing?.ratio === 1);
  const laterNoise = await rankGroup(apart, rankingMs - mainMs, leader);
  return noise ?? laterNoise;
}
