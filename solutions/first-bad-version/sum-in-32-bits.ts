// Wrong: a shift works in 32 bits, so the middle of two large versions comes out negative.
declare function isBadVersion(version: number): boolean;

export function firstBadVersion(n: number): number {
  let [low, high] = [1, n];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBadVersion(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
