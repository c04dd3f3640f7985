export function findOrder(numCourses: number, prerequisites: [number, number][]): number[] {
  const courses = Array.from({ length: numCourses }, () => ({ needs: [] as number[], isOnPath: false }));
  for (const [course, needed] of prerequisites) courses[course]?.needs.push(needed);
  const taken = new Set<number>();
  const take = (number: number): boolean => {
    const course = courses[number];
    if (!course || course.isOnPath) return false;
    course.isOnPath = true;
    const isPossible = course.needs.every(take);
    course.isOnPath = false;
    taken.add(number);
    return isPossible;
  };
  return courses.every((_, number) => take(number)) ? [...taken] : [];
}
