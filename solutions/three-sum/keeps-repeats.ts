// Wrong: it skips repeats of the first value but not of the second, so a triple can be listed twice.
export function threeSum(nums: number[]): number[][] {
  nums.sort((a, b) => a - b);
  return nums.flatMap((least, first) => {
    const found: number[][] = [];
    if (least === nums[first - 1]) return found;
    for (let low = first + 1, high = nums.length - 1; low < high; ) {
      const sum = least + (nums[low] as number) + (nums[high] as number);
      if (sum === 0) found.push([least, nums[low] as number, nums[high] as number]);
      if (sum <= 0) low++;
      if (sum >= 0) high--;
    }
    return found;
  });
}
