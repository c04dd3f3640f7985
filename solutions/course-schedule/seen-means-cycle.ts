// Wrong: it takes any course met twice in one search for a cycle, though two paths may simply lead to it.
export function canFinish(numCourses: number, prerequisites: [number, number][]): boolean {
  const needs = Array.from({ length: numCourses }, (): number[] => []);
  for (const [course, needed] of prerequisites) needs[course]?.push(needed);
  const visit = (course: number, seen: Set<number>): boolean => {
    if (seen.has(course)) return false;
    seen.add(course);
    return (needs[course] as number[]).every((needed) => visit(needed, seen));
  };
  return needs.every((_, course) => visit(course, new Set()));
}
