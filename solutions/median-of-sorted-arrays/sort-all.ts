export function findMedianSortedArrays(nums1: number[], nums2: number[]): number {
  const all = [...nums1, ...nums2].sort((a, b) => a - b);
  return ((all[(all.length - 1) >> 1] as number) + (all[all.length >> 1] as number)) / 2;
}
