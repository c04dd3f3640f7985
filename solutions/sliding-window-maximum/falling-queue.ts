export function maxSlidingWindow(nums: number[], k: number): number[] {
  const maximums: number[] = [];
  // Indices, whose values fall from `front` on. Moving `front` avoids `shift`, which takes O(n) on a long array.
  const queue: number[] = [];
  const queued = (place: number): number => nums[queue[place] as number] as number;
  let front = 0;
  for (let index = 0; index < nums.length; index++) {
    while (queue.length > front && queued(queue.length - 1) <= (nums[index] as number)) queue.pop();
    queue.push(index);
    if (queue[front] === index - k) front++;
    if (index >= k - 1) maximums.push(queued(front));
  }
  return maximums;
}
