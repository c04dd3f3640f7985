export function canFinish(numCourses: number, prerequisites: [number, number][]): boolean {
  const unlocks = Array.from({ length: numCourses }, (): number[] => []);
  const missing = new Array<number>(numCourses).fill(0);
  for (const [course, needed] of prerequisites) {
    unlocks[needed]?.push(course);
    missing[course] = (missing[course] as number) + 1;
  }
  // The loop also reaches the courses that it adds.
  const ready = [...missing.keys()].filter((course) => missing[course] === 0);
  for (const taken of ready) {
    for (const course of unlocks[taken] as number[]) {
      missing[course] = (missing[course] as number) - 1;
      if (missing[course] === 0) ready.push(course);
    }
  }
  return ready.length === numCourses;
}
