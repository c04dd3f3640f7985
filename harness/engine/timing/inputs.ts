import { type Case, MUST_THROW } from "../../problem/model/case.ts";
import { encode } from "../../problem/model/codec.ts";
import { Rejection } from "../../problem/model/constraint.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { plainStyle } from "../../problem/model/style.ts";
import { cacheKey, rememberWithReads } from "../../runtime/store/remember.ts";
import { familyNames } from "../cases/family.ts";
import { inputByRule } from "../cases/generated-inputs.ts";
import { profileOf } from "../cases/profile.ts";
import { seededRandom } from "../cases/random.ts";
import { describeInput } from "../cases/suite.ts";
import type { Session } from "../judge/session.ts";

export interface Sample {
  payload: string;
  size: number;
}

/** Inputs by family and scale, made once for all the solutions. */
export interface Inputs {
  /** The cases whose calls return. */
  suite: Case[];
  /** Undefined stands for random inputs. Empty where only the suite can be timed. */
  families: (string | undefined)[];
  maxScale: number;
  /** False with no reference: nobody has then tried whether the constraints admit only inputs that have an answer. */
  areSound: boolean;
  /** Up to `count` different inputs, fewer where they are long, and none if no valid one can be made. */
  at(family: string | undefined, scale: number, count: number): Promise<Sample[]>;
}

/** With fewer sizes than this there is no curve to fit. */
const MIN_SCALES = 5;
/** A further input is added only while they stay within this many characters together. */
const SHARED_LENGTH = 100_000;
/** From this scale, making an input takes longer than reading it from the cache. */
const CACHED_SCALE = 2000;

export function openInputs({ problem, settings, reference }: Session, cases: Case[]): Inputs {
  const thrown = encode(MUST_THROW);
  const suite = cases.filter(({ expected }) => !expected.includes(thrown));
  if (suite.length === 0)
    throw new UserError({
      message: "every case expects an exception, so there is nothing to time",
      help: "add a case with an output",
    });
  // Some inputs are errors, and no reference says which.
  const mayBeErrors = problem.mayThrow.length > 0 || (reference === undefined && suite.length < cases.length);
  const { maxScale, hasCollections, sizes } = profileOf(problem);
  const make = async (family: string | undefined, scale: number, index: number): Promise<Sample | null> => {
    // Numbers that all sit at their bound are a special case: the gcd of two equal numbers takes one step.
    const fill = !hasCollections && (sizes.size > 1 || scale > 1000) ? "most" : "full";
    const rule = family === undefined ? { style: () => plainStyle(scale, { fill }) } : { family };
    const random = seededRandom(settings.seed, problem.id, "compare", family ?? "", scale, index);
    const input = inputByRule(problem, { name: "compare", scale, ...rule }, random);
    if (input instanceof Rejection) return null;
    const { payload, size } = describeInput(problem, "compare", "generated", input);
    return { payload, size };
  };
  const made = new Map<string, Sample | null>();
  const one = async (...rule: Parameters<typeof make>): Promise<Sample | null> => {
    const key = JSON.stringify(rule);
    if (made.has(key)) return made.get(key) ?? null;
    const sample = await (hasCollections && rule[1] >= CACHED_SCALE
      ? rememberWithReads(cacheKey("timed", problem.id, problem.digest, settings.seed, key), problem.hookReads, () =>
          make(...rule),
        )
      : make(...rule));
    made.set(key, sample);
    return sample;
  };
  return {
    suite,
    maxScale,
    areSound: reference !== undefined && problem.unresolved.length === 0,
    families: maxScale < MIN_SCALES || mayBeErrors ? [] : [undefined, ...familyNames(problem)],
    async at(family, scale, count) {
      const samples = new Map<string, Sample>();
      for (let index = 0; index < count; index++) {
        const sample = await one(family, scale, index);
        if (!sample) break;
        samples.set(sample.payload, sample);
        if ((index + 2) * sample.payload.length > SHARED_LENGTH) break;
      }
      // Where the constraints refuse a scale the generator settles for a smaller one, which is no sample of this one.
      const largest = Math.max(...[...samples.values()].map(({ size }) => size));
      return [...samples.values()].filter(({ size }) => size >= largest / 2);
    },
  };
}

export function meanSize(samples: Sample[]): number {
  return Math.round(samples.reduce((sum, { size }) => sum + size, 0) / samples.length);
}
