const LIMIT = 10_000;

export function findKthLargest(nums: number[], k: number): number {
  const counts = new Int32Array(2 * LIMIT + 1);
  for (const value of nums) counts[LIMIT - value] = (counts[LIMIT - value] as number) + 1;
  let seen = 0;
  const stepsDown = counts.findIndex((count) => {
    seen += count;
    return seen >= k;
  });
  return LIMIT - stepsDown;
}
