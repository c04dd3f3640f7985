import type { Problem } from "../../problem/model/problem.ts";
import type { Input } from "../../problem/model/value.ts";
import type { Language } from "../../runtime/languages/language.ts";
import { profileOf } from "../cases/profile.ts";
import { holdsText } from "./aimed-strategies.ts";
import { editedInput } from "./attempt.ts";
import type { Mutation } from "./mutate.ts";
import { shifted } from "./numbers.ts";
import { plantText } from "./plant.ts";
import { withPositions } from "./rearrange.ts";
import { positionsUpTo } from "./rows.ts";
import type { Strategy } from "./strategies.ts";
import type { Subject } from "./subject.ts";
import { pickSite } from "./subject.ts";

/** Strategies for faults of a language that few inputs show, which are left to a search by the clock. */

const WORD = 2 ** 32;

/** A second pair whose key, `first * weight + second`, differs from a member's by exactly what 32 bits cannot hold. */
function plantWrappedPair(subject: Subject, weight: number): Input | undefined {
  const { random } = subject;
  const pairs = subject.collections.filter(({ members }) => Array.isArray(members[0]) && members[0].length > 1);
  const collection = pickSite(random, pairs);
  if (!collection) return undefined;
  const all = positionsUpTo(collection.members.length);
  const [from, at, sign] = [random.pick(all), random.int(0, all.length), random.pick([1, -1])];
  const steps = Math.floor(WORD / weight) + random.int(0, 1);
  const gaps = random.shuffle([steps, WORD - steps * weight]);
  return withPositions(subject, collection, all.toSpliced(at, 0, from), (member, index) =>
    index === at && Array.isArray(member)
      ? member.map((item, place) => shifted(item, sign * (gaps[place] ?? 0)))
      : member,
  );
}

export function pitfallStrategies(problem: Problem, { inheritedKeys }: Language, numbers: number[]): Strategy[] {
  const weights = numbers.filter((number) => Number.isInteger(number) && number > 1000 && number < WORD);
  const plantKey: Mutation = (subject) => plantText(subject, subject.random.pick(inheritedKeys ?? []));
  const plantPair: Mutation = (subject) => plantWrappedPair(subject, subject.random.pick(weights));
  const planting = (name: string, plant: Mutation): Strategy => ({
    name,
    weight: 0.5,
    make: (attempt) =>
      editedInput(
        attempt,
        attempt.random.list(attempt.random.int(1, 2), () => plant),
      ),
  });
  return [
    ...(inheritedKeys && holdsText(problem) ? [planting("inherited-key", plantKey)] : []),
    ...(weights.length > 0 && profileOf(problem).hasCollections ? [planting("wrapped-key", plantPair)] : []),
  ];
}
