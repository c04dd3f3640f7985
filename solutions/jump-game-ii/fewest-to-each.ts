export function jump(nums: number[]): number {
  const last = nums.length - 1;
  const fewest = new Int32Array(nums.length).fill(nums.length);
  fewest[0] = 0;
  for (const [from, length] of nums.entries()) {
    const jumps = (fewest[from] as number) + 1;
    for (let to = Math.min(last, from + length); to > from; to--)
      if (jumps < (fewest[to] as number)) fewest[to] = jumps;
  }
  return fewest[last] as number;
}
