// Wrong: it marks a used number with 0, which can be one of the numbers.
export function permute(nums: number[]): number[][] {
  const found: number[][] = [];
  const extend = (row: number[]): void => {
    if (row.length === nums.length) found.push(row);
    for (const [index, value] of nums.entries()) {
      if (value === 0) continue;
      nums[index] = 0;
      extend([...row, value]);
      nums[index] = value;
    }
  };
  extend([]);
  return found;
}
