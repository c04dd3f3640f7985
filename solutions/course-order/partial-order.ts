// Wrong: when a cycle blocks some courses, it returns the others instead of an empty list.
export function findOrder(numCourses: number, prerequisites: [number, number][]): number[] {
  const taken = new Set<number>();
  for (let before = -1; taken.size > before; ) {
    before = taken.size;
    const blocked = new Set(prerequisites.filter(([, needed]) => !taken.has(needed)).map(([course]) => course));
    for (let course = 0; course < numCourses; course++) {
      if (!blocked.has(course)) taken.add(course);
    }
  }
  return [...taken];
}
