export function findOrder(numCourses: number, prerequisites: [number, number][]): number[] {
  const unlocks = Array.from({ length: numCourses }, (): number[] => []);
  const missing = new Array<number>(numCourses).fill(0);
  for (const [course, needed] of prerequisites) {
    unlocks[needed]?.push(course);
    missing[course] = (missing[course] as number) + 1;
  }
  // The order is its own queue: the loop also reaches the courses that it adds.
  const order = [...missing.keys()].filter((course) => missing[course] === 0);
  for (const taken of order) {
    for (const course of unlocks[taken] as number[]) {
      missing[course] = (missing[course] as number) - 1;
      if (missing[course] === 0) order.push(course);
    }
  }
  return order.length === numCourses ? order : [];
}
