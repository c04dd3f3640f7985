export function findOrder(numCourses: number, prerequisites: [number, number][]): number[] {
  const needs = Array.from({ length: numCourses }, (): number[] => []);
  for (const [course, needed] of prerequisites) needs[course]?.push(needed);
  const started = new Set<number>();
  const taken = new Set<number>();
  const take = (course: number): boolean => {
    if (started.has(course)) return taken.has(course);
    started.add(course);
    if (!needs[course]?.every(take)) return false;
    taken.add(course);
    return true;
  };
  return [...needs.keys()].every(take) ? [...taken] : [];
}
