type Sums = { total: number; prefix: number; suffix: number; best: number };

export function maxSubArray(nums: number[]): number {
  const sumsOf = (start: number, end: number): Sums => {
    if (end - start === 1) {
      const value = nums[start] as number;
      return { total: value, prefix: value, suffix: value, best: value };
    }
    const middle = (start + end) >> 1;
    const left = sumsOf(start, middle);
    const right = sumsOf(middle, end);
    return {
      total: left.total + right.total,
      prefix: Math.max(left.prefix, left.total + right.prefix),
      suffix: Math.max(right.suffix, right.total + left.suffix),
      best: Math.max(left.best, right.best, left.suffix + right.prefix),
    };
  };
  return sumsOf(0, nums.length).best;
}
