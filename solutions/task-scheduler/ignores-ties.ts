// Wrong: every kind that ties for the highest count has a task in the last row.
export function leastInterval(tasks: string[], n: number): number {
  const counts = [...new Set(tasks)].map((kind) => tasks.filter((task) => task === kind).length);
  return Math.max(tasks.length, (Math.max(...counts) - 1) * (n + 1) + 1);
}
