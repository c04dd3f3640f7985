// Wrong: a bad middle is dropped from the range, although it may be the first bad version.
declare function isBadVersion(version: number): boolean;

export function firstBadVersion(n: number): number {
  let [low, high] = [1, n];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (isBadVersion(middle)) high = middle - 1;
    else low = middle + 1;
  }
  return low;
}
