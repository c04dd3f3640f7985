export function canFinish(numCourses: number, prerequisites: [number, number][]): boolean {
  const needs = Array.from({ length: numCourses }, (): number[] => []);
  for (const [course, needed] of prerequisites) needs[course]?.push(needed);
  const states = new Map<number, "open" | "taken">();
  const take = (course: number): boolean => {
    if (states.has(course)) return states.get(course) === "taken";
    states.set(course, "open");
    if (!needs[course]?.every(take)) return false;
    states.set(course, "taken");
    return true;
  };
  return [...needs.keys()].every(take);
}
