export function subsetsWithDup(nums: number[]): number[][] {
  nums.sort((a, b) => a - b);
  const found: number[][] = [];
  const chosen: number[] = [];
  const extend = (start: number): void => {
    found.push([...chosen]);
    for (let index = start; index < nums.length; index++) {
      if (index > start && nums[index] === nums[index - 1]) continue;
      chosen.push(nums[index] as number);
      extend(index + 1);
      chosen.pop();
    }
  };
  extend(0);
  return found;
}
