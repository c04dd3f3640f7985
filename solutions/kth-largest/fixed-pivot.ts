export function findKthLargest(nums: number[], k: number): number {
  let values = nums;
  let place = k;
  for (;;) {
    const [pivot, ...rest] = values as [number, ...number[]];
    const larger = rest.filter((value) => value > pivot);
    if (place === larger.length + 1) return pivot;
    if (place <= larger.length) values = larger;
    else {
      values = rest.filter((value) => value <= pivot);
      place -= larger.length + 1;
    }
  }
}
