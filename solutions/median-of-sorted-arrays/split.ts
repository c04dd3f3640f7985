const before = (nums: number[], cut: number): number => nums[cut - 1] ?? Number.NEGATIVE_INFINITY;
const after = (nums: number[], cut: number): number => nums[cut] ?? Number.POSITIVE_INFINITY;

export function findMedianSortedArrays(nums1: number[], nums2: number[]): number {
  if (nums1.length > nums2.length) return findMedianSortedArrays(nums2, nums1);
  const total = nums1.length + nums2.length;
  const lowerHalf = Math.floor(total / 2);
  // Finds the fewest values that nums1 can give to the lower half without nums2 giving one that is too large.
  let low = 0;
  let high = nums1.length;
  while (low < high) {
    const cut = (low + high) >> 1;
    if (after(nums1, cut) < before(nums2, lowerHalf - cut)) low = cut + 1;
    else high = cut;
  }
  const upper = Math.min(after(nums1, low), after(nums2, lowerHalf - low));
  if (total % 2 === 1) return upper;
  return (Math.max(before(nums1, low), before(nums2, lowerHalf - low)) + upper) / 2;
}
