// Wrong: it looks for two courses that need each other, and misses longer cycles.
export function canFinish(_numCourses: number, prerequisites: [number, number][]): boolean {
  const pairs = new Set(prerequisites.map((pair) => pair.join()));
  return prerequisites.every(([course, needed]) => !pairs.has(`${needed},${course}`));
}
