export function findDuplicate(nums: number[]): number {
  const next = (index: number): number => nums[index] as number;
  let [slow, fast] = [0, 0];
  do {
    slow = next(slow);
    fast = next(next(fast));
  } while (slow !== fast);
  let fromStart = 0;
  while (fromStart !== slow) {
    fromStart = next(fromStart);
    slow = next(slow);
  }
  return slow;
}
