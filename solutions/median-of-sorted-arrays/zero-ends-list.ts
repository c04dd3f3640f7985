// Wrong: it merges up to the middle, but tests a value for truth to see if its list has run out, and 0 is false.
export function findMedianSortedArrays(nums1: number[], nums2: number[]): number {
  const total = nums1.length + nums2.length;
  let [previous, current] = [0, 0];
  for (let taken = 0; taken <= total / 2; taken++) {
    const [first, second] = [nums1[0], nums2[0]];
    const source = first !== undefined && (!second || first < second) ? nums1 : nums2;
    [previous, current] = [current, source.shift() as number];
  }
  return total % 2 === 1 ? current : (previous + current) / 2;
}
