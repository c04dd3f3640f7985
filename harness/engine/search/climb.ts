import type { Case } from "../../problem/model/case.ts";
import type { CaseResult } from "../../problem/model/result.ts";
import type { Input } from "../../problem/model/value.ts";
import { guarded } from "../../problem/spec/guard.ts";
import { decodeInput } from "../../problem/types/payload.ts";
import { digest } from "../../runtime/store/cache.js";
import { patienceFor } from "../cases/family.ts";
import { seededRandom } from "../cases/random.ts";
import { describeInput } from "../cases/suite.ts";
import { THROWS, UNCHECKED } from "../judge/assess.ts";
import { coverageOf } from "../judge/coverage.ts";
import { BRIEF_MS, patienceOf } from "../judge/reference-demand.ts";
import type { Runner } from "../judge/runner.ts";
import type { Session } from "../judge/session.ts";
import { validRepair } from "../shrink/repair.ts";
import { openCorpus } from "./corpus.ts";
import { SMALL_MUTATIONS } from "./mutate.ts";
import type { Found } from "./portfolio.ts";
import { deriveNumber, nearlyEqual, rescale, shareFactor } from "./renumber.ts";
import { lengthen, SLOWEST_ROOM, worstCaseEdits } from "./slowing-edits.ts";
import { generalStrategies } from "./strategies.ts";
import type { Subject } from "./subject.ts";
import { subjectOf } from "./subject.ts";

/** Hill climbing: edits the slowest inputs so far, and keeps whatever takes the solution longer. */

export interface Timed {
  found: Found;
  ms: number;
}

export interface Climb {
  /** The slowest inputs, slowest first. */
  best: Timed[];
  /** An input on which the solution failed in a process of its own. */
  over?: Case | undefined;
  steps: number;
  /** The solution's time over all of them. */
  spentMs: number;
}

const KEPT = 6;
/** A short time that is this share of a kept one counts as equal to it: the gap may be noise, and the new input may lead further. */
const NEARLY_EQUAL = 0.9;

/**
 * Starts from the cases that took longest in `results`. `isOver` is asked before each step. Times come from the shared
 * process, so they only steer: a failure counts once a fresh process has shown it too.
 */
export async function climb(
  session: Session,
  runner: Runner,
  results: CaseResult[],
  isOver: (state: Climb) => boolean,
): Promise<Climb> {
  const { problem, settings, reference } = session;
  const random = seededRandom(settings.seed, problem.id, "slowest");
  const suite = await session.suite();
  const times = new Map(results.map(({ name, cpuMs }) => [name, cpuMs]));
  const timed = suite
    .filter(({ expected }) => expected !== THROWS)
    .map((found) => ({ found, ms: times.get(found.name) ?? 0 }));
  const state: Climb = { best: timed.sort((a, b) => b.ms - a.ms).slice(0, KEPT), steps: 0, spentMs: 0 };
  const tried = new Set(state.best.map(({ found }) => digest(found.payload)));
  const subjectAt = ({ found }: Timed): Subject => subjectOf(problem, random, decodeInput(problem.task, found.payload));
  const corpus = openCorpus(problem.task, suite);
  const starts = generalStrategies(problem).filter(({ name, fillsRoom }) => fillsRoom || name === "large");
  const queued = state.best[0] ? worstCaseEdits(subjectAt(state.best[0])) : [];

  const nextInput = (): Input | undefined => {
    const planned = queued.shift();
    if (!planned && random.bool(0.3)) return random.pick(starts).make({ problem, random, corpus, room: SLOWEST_ROOM });
    const subject = subjectAt((planned || random.bool(0.6) ? state.best[0] : random.pick(state.best)) as Timed);
    const edits = [
      ...SMALL_MUTATIONS,
      ...SMALL_MUTATIONS,
      rescale,
      rescale,
      shareFactor,
      deriveNumber,
      nearlyEqual,
      lengthen,
      lengthen,
    ];
    const isLong = subject.sites.length > 200;
    const edit =
      planned ?? random.pick(random.bool(isLong ? 0.5 : 0.1) ? [lengthen, ...worstCaseEdits(subject)] : edits);
    const edited = edit(subject);
    return edited && validRepair(problem, edited, true);
  };

  for (let misses = 0; state.best.length > 0 && misses < 200 && !isOver(state); misses++) {
    const input = guarded(nextInput, patienceFor(SLOWEST_ROOM));
    const found = input && describeInput(problem, `search-slowest-${state.steps + 1}`, "generated", input);
    if (!found || tried.has(digest(found.payload))) continue;
    tried.add(digest(found.payload));
    [state.steps, misses] = [state.steps + 1, 0];
    let outcome = await runner.run(found.payload);
    state.spentMs += outcome.ms;
    // A pause for garbage or for the compiler is no property of the input.
    if (outcome.fault) outcome = await runner.runFresh(found.payload);
    else if (outcome.ms < 20 && outcome.ms > (state.best[0]?.ms ?? 0))
      outcome = { ...outcome, ms: Math.min(outcome.ms, (await runner.run(found.payload)).ms) };
    if (outcome.fault) {
      const reply = await reference?.ask(found.payload, coverageOf(suite) ? BRIEF_MS : patienceOf(problem));
      // An input that is too much for the problem's own solution proves nothing.
      if (reply?.kind === "failed" || (reply?.kind === "beyond" && !coverageOf(suite))) continue;
      return { ...state, over: { ...found, expected: reply?.kind === "answered" ? reply.expected : UNCHECKED } };
    }
    const place = state.best.findIndex(({ ms }) => outcome.ms >= (ms > 20 ? ms : NEARLY_EQUAL * ms));
    if (place >= 0) state.best = state.best.toSpliced(place, 0, { found, ms: outcome.ms }).slice(0, KEPT);
  }
  return state;
}
