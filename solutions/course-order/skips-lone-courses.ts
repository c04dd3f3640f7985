// Wrong: it learns the courses from the pairs, and so misses any course that is in none.
export function findOrder(_numCourses: number, prerequisites: [number, number][]): number[] {
  const waiting = new Set(prerequisites.flat());
  const isReady = (course: number): boolean => !prerequisites.some(([a, b]) => a === course && waiting.has(b));
  const order: number[] = [];
  while (waiting.size > 0) {
    const course = [...waiting].find(isReady);
    if (course === undefined) return [];
    waiting.delete(course);
    order.push(course);
  }
  return order;
}
