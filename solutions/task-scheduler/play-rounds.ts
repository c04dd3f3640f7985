export function leastInterval(tasks: string[], n: number): number {
  let left = [...new Set(tasks)].map((kind) => tasks.filter((task) => task === kind).length);
  let ticks = 0;
  while (left.length > 0) {
    const run = Math.min(left.length, n + 1);
    left = left
      .sort((a, b) => b - a)
      .map((count, at) => (at < run ? count - 1 : count))
      .filter((count) => count > 0);
    // Nothing has to wait after the last round.
    ticks += left.length > 0 ? n + 1 : run;
  }
  return ticks;
}
