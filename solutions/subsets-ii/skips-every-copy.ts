// Wrong: it skips a second copy even straight after taking the first, so no subset holds a number twice.
export function subsetsWithDup(nums: number[]): number[][] {
  nums.sort((a, b) => a - b);
  const found: number[][] = [];
  const extend = (start: number, chosen: number[]): void => {
    found.push(chosen);
    for (let index = start; index < nums.length; index++) {
      if (nums[index] !== nums[index - 1]) extend(index + 1, [...chosen, nums[index] as number]);
    }
  };
  extend(0, []);
  return found;
}
