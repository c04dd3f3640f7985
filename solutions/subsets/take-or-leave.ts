export function subsets(nums: number[]): number[][] {
  const found: number[][] = [];
  const chosen: number[] = [];
  const decide = (index: number): void => {
    if (index === nums.length) {
      found.push([...chosen]);
      return;
    }
    chosen.push(nums[index] as number);
    decide(index + 1);
    chosen.pop();
    decide(index + 1);
  };
  decide(0);
  return found;
}
