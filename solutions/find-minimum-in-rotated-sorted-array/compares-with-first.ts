// Wrong: it goes right whenever the left half is sorted, even if the whole range is and so starts with the smallest value.
export function findMin(nums: number[]): number {
  const at = (index: number): number => nums[index] as number;
  let [low, high] = [0, nums.length - 1];
  if (at(low) < at(high)) return at(low);
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (at(middle) >= at(low)) low = middle + 1;
    else high = middle;
  }
  return at(low);
}
