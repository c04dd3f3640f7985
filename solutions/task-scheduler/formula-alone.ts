// Wrong: there may be more tasks than the rows have room for.
export function leastInterval(tasks: string[], n: number): number {
  const counts = [...new Set(tasks)].map((kind) => tasks.filter((task) => task === kind).length);
  const most = Math.max(...counts);
  return (most - 1) * (n + 1) + counts.filter((count) => count === most).length;
}
