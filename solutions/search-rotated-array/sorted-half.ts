export function search(nums: number[], target: number): number {
  const at = (index: number): number => nums[index] as number;
  let low = 0;
  let high = nums.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (at(middle) === target) return middle;
    const isLeftSorted = at(low) <= at(middle);
    const isOnLeft = isLeftSorted ? at(low) <= target && target < at(middle) : target < at(middle) || target > at(high);
    if (isOnLeft) high = middle - 1;
    else low = middle + 1;
  }
  return -1;
}
