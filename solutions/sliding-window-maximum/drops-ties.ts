// Wrong: its queue holds values and keeps one copy of equal ones, which leaves when the first of them does.
export function maxSlidingWindow(nums: number[], k: number): number[] {
  const queue: number[] = [];
  const maximums = nums.map((value, index) => {
    if (queue[0] === nums[index - k]) queue.shift();
    while (queue.length > 0 && (queue.at(-1) as number) <= value) queue.pop();
    queue.push(value);
    return queue[0] as number;
  });
  return maximums.slice(k - 1);
}
