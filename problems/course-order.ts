import type { Family, Random } from "kata-judge";

type Pair = [course: number, needed: number];
type Courses = { numCourses: number; prerequisites: Pair[] };

const MOST_COURSES = 2000;
const MOST_PAIRS = 10_000;

export function check({ numCourses, prerequisites }: Courses, actual: number[], expected: number[]): true | string {
  if (expected.length === 0) return actual.length === 0 || "the prerequisites form a cycle, so there is no order";
  if (actual.length === 0) return "there is an order, but the list is empty";
  const places = new Map<number, number>();
  for (const [place, course] of actual.entries()) {
    if (!(course >= 0 && course < numCourses)) return `there is no course ${course}`;
    if (places.has(course)) return `course ${course} is taken twice`;
    places.set(course, place);
  }
  const missing = expected.find((course) => !places.has(course));
  if (missing !== undefined) return `course ${missing} is missing`;
  const broken = prerequisites.find(([a, b]) => (places.get(a) as number) < (places.get(b) as number));
  return !broken || `course ${broken[0]} comes before course ${broken[1]}, which it needs`;
}

/** Drops repeated pairs, then renumbers the courses so that their numbers give no order away. */
function disguised(random: Random, numCourses: number, pairs: Pair[]): Courses {
  const numbers = random.distinct(numCourses, 0, numCourses - 1);
  const different = new Map(pairs.map((pair) => [pair[0] * numCourses + pair[1], pair]));
  const kept = [...different.values()].slice(0, MOST_PAIRS);
  return { numCourses, prerequisites: random.shuffle(kept.map(([a, b]) => [numbers[a], numbers[b]] as Pair)) };
}

/** Each course needs only lower ones, so there is no cycle. */
function downward(random: Random, numCourses: number, count: number): Pair[] {
  const pair = (): Pair => random.distinct(2, 0, numCourses - 1).sort((a, b) => b - a) as Pair;
  return random.list(count, pair);
}

const coursesFor = (size: number): number => Math.max(2, Math.min(size, MOST_COURSES));
const chain = (random: Random, from: number, to: number): Pair[] =>
  random.list(to - from, (step): Pair => [from + step + 1, from + step]);

// Random pairs nearly always form a short cycle, once there are more of them than courses.
export const families: Record<string, Family<Courses>> = {
  acyclic(random, size) {
    const count = coursesFor(size);
    return disguised(random, count, downward(random, count, random.int(size + 1, 3 * size)));
  },
  // One order only, and the deepest search.
  chain: (random, size) => disguised(random, coursesFor(size), chain(random, 0, coursesFor(size) - 1)),
  // Each course needs both of the layer below, so the number of paths doubles with every layer.
  layers(random, size) {
    const pairs = random.list(coursesFor(size) - 2, (index) =>
      [0, 1].map((side): Pair => [index + 2, index - (index % 2) + side]),
    );
    return disguised(random, coursesFor(size), pairs.flat());
  },
  // A single pair closes a cycle, short or long, among courses that are otherwise in order.
  "one-cycle"(random, size) {
    const count = coursesFor(size);
    const length = random.pick([2, Math.min(3, count), random.int(2, count), count]);
    const first = random.int(0, count - length);
    const last = first + length - 1;
    const others = downward(random, count, random.int(0, count)).filter(([a, b]) => b < first || a > last);
    return disguised(random, count, [[first, last], ...chain(random, first, last), ...others]);
  },
  // The most prerequisites of one course, and the most courses that wait for one.
  hub(random, size) {
    const last = coursesFor(size);
    const spokes = random.list(last - 2, (index): Pair[] => [
      [index + 1, 0],
      [last - 1, index + 1],
    ]);
    return disguised(random, last, spokes.flat());
  },
};
