// Wrong: the pointers meet somewhere on the cycle, which need not be its entrance.
export function findDuplicate(nums: number[]): number {
  const next = (index: number): number => nums[index] as number;
  let [slow, fast] = [next(0), next(next(0))];
  while (slow !== fast) [slow, fast] = [next(slow), next(next(fast))];
  return slow;
}
