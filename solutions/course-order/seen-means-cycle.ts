// Wrong: it takes any course met twice in one search for a cycle, though two paths may simply lead to it.
export function findOrder(numCourses: number, prerequisites: [number, number][]): number[] {
  const order = new Set<number>();
  const visit = (course: number, seen: Set<number>): boolean => {
    if (seen.has(course)) return false;
    seen.add(course);
    if (prerequisites.some(([a, b]) => a === course && !visit(b, seen))) return false;
    order.add(course);
    return true;
  };
  for (let course = 0; course < numCourses; course++) {
    if (!visit(course, new Set())) return [];
  }
  return [...order];
}
