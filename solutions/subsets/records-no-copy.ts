// Wrong: it records the working list itself, which later steps empty again.
export function subsets(nums: number[]): number[][] {
  const found: number[][] = [];
  const chosen: number[] = [];
  const extend = (start: number): void => {
    found.push(chosen);
    for (let index = start; index < nums.length; index++) {
      chosen.push(nums[index] as number);
      extend(index + 1);
      chosen.pop();
    }
  };
  extend(0);
  return found;
}
