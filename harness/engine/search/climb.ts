import type { Case } from "../../problem/model/case.ts";
import { clamp } from "../../problem/model/constraint.ts";
import type { CaseResult } from "../../problem/model/result.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import { compareValues } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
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
import type { Mutation } from "./mutate.ts";
import { SMALL_MUTATIONS } from "./mutate.ts";
import type { Found } from "./portfolio.ts";
import { crowd, deriveNumber, rescale, shareFactor } from "./renumber.ts";
import { generalStrategies } from "./strategies.ts";
import type { Collection, Subject } from "./subject.ts";
import {
  affordableLength,
  numberAs,
  pickSite,
  positionsUpTo,
  rangeOf,
  subjectOf,
  withNumbers,
  withPositions,
} from "./subject.ts";

/** Climbs towards the valid input that costs one solution most. */

export interface Timed {
  found: Found;
  ms: number;
}

export interface Climb {
  /** The dearest inputs, dearest first. */
  best: Timed[];
  /** An input on which the solution failed in a process of its own. */
  over?: Case | undefined;
  steps: number;
  /** The solution's time over all of them. */
  spentMs: number;
}

const KEPT = 6;
const ROOM = 1_000_000;
/** Times this close to the best are as likely to be noise, and moving along a plateau is how a better slope is found. */
const PLATEAU = 0.9;

function sortedBy(sign: number, collection: Collection): Mutation {
  const { members } = collection;
  return (subject) =>
    withPositions(
      subject,
      collection,
      positionsUpTo(members.length).sort((a, b) => sign * compareValues(members[a] ?? null, members[b] ?? null)),
    );
}

/** Values that fall or rise. Where there are too few for that, they tie evenly or, if `isSteep`, only at the end. */
function ramp(sign: number, isSteep: boolean, collection: Collection): Mutation {
  return (subject) => {
    const { members, type } = collection;
    if (!type?.items?.definition.number) return undefined;
    const [low, high] = rangeOf(subject, type.items);
    const step = isSteep ? 1 : Math.min(1, (high - low) / members.length);
    const amountAt = (at: number): Value =>
      numberAs(type.items as ValueType, clamp(sign > 0 ? low + step * at : high - step * at, low, high));
    return withPositions(subject, collection, positionsUpTo(members.length), (_, at) => amountAt(at));
  };
}

/** The moves that most often lead to a worst case: the middle and the ends of each lone number, and each order of each list. */
function boldMoves(subject: Subject): Mutation[] {
  const settings = subject.lone.flatMap((site) =>
    [0.5, 0.8, 1, 0.25].map(
      (share): Mutation =>
        (current) => {
          const [low, high] = rangeOf(current, site.type);
          return withNumbers(current.input, [[site, low + share * (high - low)]]);
        },
    ),
  );
  const orders = subject.collections
    .filter(({ path, type }) => type && path.length === 1)
    .flatMap(({ path }) => {
      const on =
        (make: (collection: Collection) => Mutation): Mutation =>
        (current) => {
          const collection = current.collections.find((one) => one.path.join() === path.join());
          return collection && make(collection)(current);
        };
      const allAlike =
        (collection: Collection): Mutation =>
        (current) =>
          withPositions(
            current,
            collection,
            collection.members.map(() => 0),
          );
      return [
        ...[true, false].flatMap((isSteep) => [-1, 1].map((sign) => on((one) => ramp(sign, isSteep, one)))),
        on((one) => sortedBy(-1, one)),
        on((one) => sortedBy(1, one)),
        on(allAlike),
      ];
    });
  const longer = Math.max(settings.length, orders.length);
  return positionsUpTo(longer).flatMap((at) => [orders[at] ?? [], settings[at] ?? []].flat());
}

/** As long as it may be, by going round its members again. */
const lengthen: Mutation = (subject) => {
  const collection = pickSite(
    subject.random,
    subject.collections.filter(({ members, longest }) => members.length > 0 && members.length < longest),
  );
  if (!collection) return undefined;
  const { length } = collection.members;
  const positions = positionsUpTo(Math.min(4 * length, affordableLength(subject, collection, ROOM)));
  const isSpread = subject.random.bool();
  return withPositions(
    subject,
    collection,
    positions.map((at) => (isSpread ? Math.floor((at * length) / positions.length) : at % length)),
  );
};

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
  const queued = state.best[0] ? boldMoves(subjectAt(state.best[0])) : [];

  const nextInput = (): Input | undefined => {
    const bold = queued.shift();
    if (!bold && random.bool(0.3)) return random.pick(starts).make({ problem, random, corpus, room: ROOM });
    const subject = subjectAt((bold || random.bool(0.6) ? state.best[0] : random.pick(state.best)) as Timed);
    const edits = [
      ...SMALL_MUTATIONS,
      ...SMALL_MUTATIONS,
      rescale,
      rescale,
      shareFactor,
      deriveNumber,
      crowd,
      lengthen,
      lengthen,
    ];
    const isLong = subject.sites.length > 200;
    const edit = bold ?? random.pick(random.bool(isLong ? 0.5 : 0.1) ? [lengthen, ...boldMoves(subject)] : edits);
    const edited = edit(subject);
    return edited && validRepair(problem, edited, true);
  };

  for (let misses = 0; state.best.length > 0 && misses < 200 && !isOver(state); misses++) {
    const input = guarded(nextInput, patienceFor(ROOM));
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
    const place = state.best.findIndex(({ ms }) => outcome.ms >= (ms > 20 ? ms : PLATEAU * ms));
    if (place >= 0) state.best = state.best.toSpliced(place, 0, { found, ms: outcome.ms }).slice(0, KEPT);
  }
  return state;
}
