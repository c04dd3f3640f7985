export function canFinish(numCourses: number, prerequisites: [number, number][]): boolean {
  const needs = Array.from({ length: numCourses }, (): number[] => []);
  for (const [course, needed] of prerequisites) needs[course]?.push(needed);
  const path = new Set<number>();
  const take = (course: number): boolean => {
    if (path.has(course)) return false;
    path.add(course);
    return (needs[course] as number[]).every(take) && path.delete(course);
  };
  return [...needs.keys()].every(take);
}
