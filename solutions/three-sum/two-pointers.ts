export function threeSum(nums: number[]): number[][] {
  const sorted = nums.toSorted((a, b) => a - b);
  const triples: number[][] = [];
  for (const [first, least] of sorted.entries()) {
    if (least === sorted[first - 1]) continue;
    let low = first + 1;
    let high = sorted.length - 1;
    while (low < high) {
      const middle = sorted[low] as number;
      const most = sorted[high] as number;
      const sum = least + middle + most;
      if (sum === 0) triples.push([least, middle, most]);
      if (sum > 0) high--;
      else while (sorted[low] === middle) low++;
    }
  }
  return triples;
}
