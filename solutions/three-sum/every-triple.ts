export function threeSum(nums: number[]): number[][] {
  const triples = new Map<string, number[]>();
  for (const [first, a] of nums.entries()) {
    for (let second = first + 1; second < nums.length; second++) {
      for (let third = second + 1; third < nums.length; third++) {
        const [b, c] = [nums[second] as number, nums[third] as number];
        if (a + b + c !== 0) continue;
        const triple = [a, b, c].sort((x, y) => x - y);
        triples.set(String(triple), triple);
      }
    }
  }
  return [...triples.values()];
}
