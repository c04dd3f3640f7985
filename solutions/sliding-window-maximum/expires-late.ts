// Wrong: an index leaves the queue one step too late, so the window holds k + 1 values.
export function maxSlidingWindow(nums: number[], k: number): number[] {
  const queue: { index: number; value: number }[] = [];
  const maximums: number[] = [];
  for (const [index, value] of nums.entries()) {
    if (queue[0] && queue[0].index < index - k) queue.shift();
    queue.length = queue.findLastIndex((entry) => entry.value > value) + 1;
    queue.push({ index, value });
    if (queue[0] && index + 1 >= k) maximums.push(queue[0].value);
  }
  return maximums;
}
