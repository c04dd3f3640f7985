export function findKthLargest(nums: number[], k: number): number {
  const pivot = nums[Math.floor(Math.random() * nums.length)] as number;
  const larger = nums.filter((value) => value > pivot);
  if (k <= larger.length) return findKthLargest(larger, k);
  const smaller = nums.filter((value) => value < pivot);
  const notSmaller = nums.length - smaller.length;
  return k <= notSmaller ? pivot : findKthLargest(smaller, k - notSmaller);
}
