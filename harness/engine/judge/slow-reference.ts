import type { Case } from "../../problem/model/case.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { UNCHECKED } from "./assess.ts";
import { hardInputs } from "./hard-inputs.ts";
import type { Reference } from "./reference.ts";
import { openReference } from "./reference.ts";
import type { Demand } from "./reference-demand.ts";
import { answerIfAble, BRIEF_MS, patienceOf } from "./reference-demand.ts";

/** One sweep over the cases that have no answer yet. */
interface Pass {
  /** For one case. */
  timeMs: number;
  /** The pass ends when this much has been spent since the first began. */
  untilMs: number;
  /** Whether a case is skipped when a smaller one has proved too much. */
  skipsLarger: boolean;
}

const PASSES: Pass[] = [
  { timeMs: 100, untilMs: 3000, skipsLarger: true },
  // Larger is not always harder: large coins make few sums, and an endless loop may be on the smallest input.
  { timeMs: 100, untilMs: 4000, skipsLarger: false },
  { timeMs: BRIEF_MS, untilMs: 5000, skipsLarger: true },
];
const MISSES_IN_A_ROW = 4;

/** Undefined stands for a case that is to be left out. */
type Answers = Map<Case, string | undefined>;

/** Whether the case is settled, and the reference's CPU time if it answered. */
async function settle(
  problem: Problem,
  reference: Reference,
  known: Case,
  timeMs: number,
  answers: Answers,
): Promise<{ isSettled: boolean; ms: number | undefined }> {
  const { expected, ms } = await answerIfAble(problem, reference, known, timeMs);
  if (expected !== UNCHECKED) answers.set(known, expected);
  return { isSettled: expected !== UNCHECKED, ms };
}

/** Answers what it can in a few seconds, the cheap cases first. */
async function survey(
  problem: Problem,
  reference: Reference,
  cases: Case[],
  answers: Answers,
  onMiss: () => void,
): Promise<void> {
  const missedIn = new Map<Case, number>();
  let spentMs = 0;
  let isRestarting = false;
  for (const { timeMs, untilMs, skipsLarger } of PASSES) {
    const hard = hardInputs(problem.task);
    let misses = 0;
    for (const known of timeMs < BRIEF_MS ? cases : cases.toSorted((a, b) => a.size - b.size)) {
      if (spentMs > untilMs || (!skipsLarger && misses >= MISSES_IN_A_ROW)) break;
      if (answers.has(known) || missedIn.get(known) === timeMs || (skipsLarger && hard.covers(known.payload))) continue;
      const startedAt = performance.now();
      const { isSettled, ms } = await settle(problem, reference, known, timeMs, answers);
      // Answers are charged by CPU time, so that a quick reference answers everything however busy the machine is.
      if (!isSettled || isRestarting) spentMs += performance.now() - startedAt;
      else spentMs += ms ?? 0;
      isRestarting = !isSettled;
      misses = isSettled ? 0 : misses + 1;
      if (isSettled) continue;
      missedIn.set(known, timeMs);
      hard.add(known.payload);
      onMiss();
    }
  }
}

/** Starts with the largest, so that a reference which cannot finish them all shows it at the first try. */
async function waitForAll(problem: Problem, cases: Case[], answers: Answers, signal: AbortSignal): Promise<void> {
  const reference = (await openReference(problem)) as Reference;
  signal.addEventListener("abort", () => void reference.close());
  try {
    for (const known of cases.toSorted((a, b) => a.size - b.size).reverse()) {
      if (signal.aborted) return;
      if (answers.has(known)) continue;
      if (!(await settle(problem, reference, known, patienceOf(problem), answers)).isSettled) return;
    }
  } finally {
    await reference.close();
  }
}

/**
 * Gives the cases that are `UNCHECKED` what answers a reference can find that may be slow. A generated case on which it
 * crashes is left out while a constraint is unresolved, since that is the best sign that the input breaks it.
 */
export async function answerWithinBudget(
  problem: Problem,
  reference: Reference,
  all: Case[],
  demand: Exclude<Demand, "complete">,
): Promise<Case[]> {
  const cases = all.filter(({ expected, payload }) => expected === UNCHECKED && reference.isAskedAbout(payload));
  const answers: Answers = new Map();
  const stopping = new AbortController();
  let waiting: Promise<void> | undefined;
  const wait = (): void => {
    if (demand === "unstated") waiting ??= waitForAll(problem, cases, answers, stopping.signal);
    waiting?.catch(() => {});
  };
  try {
    await survey(problem, reference, cases, answers, wait);
    if (answers.size < cases.length) {
      wait();
      await waiting;
    }
  } finally {
    stopping.abort();
    await waiting?.catch(() => {});
  }
  return all.flatMap((known) => {
    const expected = answers.has(known) ? answers.get(known) : known.expected;
    return expected === undefined ? [] : [{ ...known, expected }];
  });
}
