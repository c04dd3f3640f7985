// Wrong: the last version to be tested may be the last good one.
declare function isBadVersion(version: number): boolean;

export function firstBadVersion(n: number): number {
  let middle = 1;
  for (let low = 1, high = n; low <= high; ) {
    middle = Math.floor((low + high) / 2);
    if (isBadVersion(middle)) high = middle - 1;
    else low = middle + 1;
  }
  return middle;
}
