/** The value with `rank` others before it, when both lists are taken together. */
function valueOfRank(nums1: number[], nums2: number[], rank: number): number {
  const at = (nums: number[], index: number): number => nums[index] ?? Number.POSITIVE_INFINITY;
  let [start1, start2] = [0, 0];
  while (start1 + start2 < rank) {
    const step = Math.ceil((rank - start1 - start2) / 2);
    if (at(nums1, start1 + step - 1) < at(nums2, start2 + step - 1)) start1 += step;
    else start2 += step;
  }
  return Math.min(at(nums1, start1), at(nums2, start2));
}

export function findMedianSortedArrays(nums1: number[], nums2: number[]): number {
  const middle = (nums1.length + nums2.length - 1) / 2;
  return (valueOfRank(nums1, nums2, Math.floor(middle)) + valueOfRank(nums1, nums2, Math.ceil(middle))) / 2;
}
