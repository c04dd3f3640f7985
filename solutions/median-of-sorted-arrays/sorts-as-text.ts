// Wrong: without a comparison, `sort` orders numbers as text.
export function findMedianSortedArrays(nums1: number[], nums2: number[]): number {
  const all = nums1.concat(nums2).sort();
  const half = Math.floor(all.length / 2);
  return all.length % 2 === 1 ? (all[half] as number) : ((all[half - 1] as number) + (all[half] as number)) / 2;
}
