/** Puts `value` at `start` and lets it sink below any smaller child. */
function sink(heap: number[], start: number, value: number): void {
  const at = (index: number): number => heap[index] ?? Number.POSITIVE_INFINITY;
  let index = start;
  for (;;) {
    const left = 2 * index + 1;
    const child = at(left + 1) < at(left) ? left + 1 : left;
    if (at(child) >= value) break;
    heap[index] = at(child);
    index = child;
  }
  heap[index] = value;
}

export function findKthLargest(nums: number[], k: number): number {
  const heap = nums.slice(0, k);
  for (let index = k - 1; index >= 0; index--) sink(heap, index, heap[index] as number);
  for (const value of nums.slice(k)) {
    if (value > (heap[0] as number)) sink(heap, 0, value);
  }
  return heap[0] as number;
}
