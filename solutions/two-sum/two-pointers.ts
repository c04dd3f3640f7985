export function twoSum(nums: number[], target: number): number[] {
  const valueAt = (index: number): number => nums[index] as number;
  const order = [...nums.keys()].sort((a, b) => valueAt(a) - valueAt(b));
  for (let low = 0, high = order.length - 1; low < high; ) {
    const [first, second] = [order[low] as number, order[high] as number];
    const sum = valueAt(first) + valueAt(second);
    if (sum === target) return [first, second];
    if (sum < target) low++;
    else high--;
  }
  return [];
}
