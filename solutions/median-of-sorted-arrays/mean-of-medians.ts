// Wrong: the median of both lists is not the mean of their own medians.
function median(nums: number[]): number {
  return ((nums[(nums.length - 1) >> 1] as number) + (nums[nums.length >> 1] as number)) / 2;
}

export function findMedianSortedArrays(nums1: number[], nums2: number[]): number {
  const medians = [nums1, nums2].filter((nums) => nums.length > 0).map(median);
  return median(medians);
}
