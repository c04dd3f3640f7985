// Wrong: without a comparison, `sort` orders numbers as text.
export function findKthLargest(nums: number[], k: number): number {
  return nums.sort()[nums.length - k] as number;
}
