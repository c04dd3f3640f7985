declare function isBadVersion(version: number): boolean;

export function firstBadVersion(n: number): number {
  let [low, high] = [1, n];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (isBadVersion(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
