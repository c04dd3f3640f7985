export function climbStairs(n: number): number {
  let [below, ways] = [1, 1];
  for (let step = 2; step <= n; step++) [below, ways] = [ways, below + ways];
  return ways;
}
