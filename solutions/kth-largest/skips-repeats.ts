// Wrong: it counts a repeated value once.
export function findKthLargest(nums: number[], k: number): number {
  const falling = [...new Set(nums)].sort((a, b) => b - a);
  return falling[Math.min(k, falling.length) - 1] as number;
}
