export function findMin(nums: number[]): number {
  const at = (index: number): number => nums[index] as number;
  let [low, high] = [0, nums.length - 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (at(middle) > at(high)) low = middle + 1;
    else high = middle;
  }
  return at(low);
}
