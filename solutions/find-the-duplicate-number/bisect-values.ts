export function findDuplicate(nums: number[]): number {
  let [low, high] = [1, nums.length - 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    let atMostMiddle = 0;
    for (const value of nums) if (value <= middle) atMostMiddle++;
    if (atMostMiddle > middle) high = middle;
    else low = middle + 1;
  }
  return low;
}
