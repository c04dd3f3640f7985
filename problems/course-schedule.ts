import type { Family, Random } from "kata-judge";
import { graphEdges } from "kata-judge/generators";
import { relabelled } from "./_edges.ts";

type Courses = { numCourses: number; prerequisites: number[][] };

const coursesFor = (size: number): number => Math.min(size + 1, 2000);

function disguised(random: Random, numCourses: number, pairs: number[][]): Courses {
  return { numCourses, prerequisites: relabelled(random, random.distinct(numCourses, 0, numCourses - 1), pairs) };
}

// Random pairs nearly always form a short cycle, once there are more of them than courses.
export const families: Record<string, Family<Courses>> = {
  acyclic(random, size) {
    const count = Math.min(5000, random.int(size, 3 * size));
    return {
      numCourses: coursesFor(size),
      prerequisites: graphEdges(random, coursesFor(size), count, { kind: "acyclic" }),
    };
  },
  chain(random, size) {
    const pairs = random.list(coursesFor(size) - 1, (course) => [course + 1, course]);
    return disguised(random, coursesFor(size), pairs);
  },
  // Each course needs both of the layer below, so the number of paths doubles with every layer.
  layers(random, size) {
    const pairs = random.list(coursesFor(size) - 2, (at) => [0, 1].map((side) => [at + 2, at - (at % 2) + side]));
    return disguised(random, coursesFor(size), pairs.flat());
  },
  // One cycle of any length, among courses that are otherwise in order.
  "one-cycle"(random, size) {
    const count = coursesFor(size);
    const length = random.pick([1, Math.min(3, count), random.int(2, count), count]);
    const first = random.int(0, count - length);
    const cycle = random.list(length, (step) => [first + ((step + 1) % length), first + step]);
    const others = graphEdges(random, count, random.int(0, count)).map((pair) => pair.sort((a, b) => b - a));
    return disguised(random, count, [...cycle, ...others.filter(([a, b]) => b < first || a >= first + length)]);
  },
};
